// Dresses a solved scene with the tools that its attributes ask for.

import type { Run } from "../generated/knightwave.js";
import type { Scene, SceneContext } from "../scenes/scene.js";
import { sheetOf } from "../sheets.js";
import { squareName } from "../words/names.js";
import { SETTINGS } from "./adjust.js";
import { bySquare } from "./by-square.js";
import { stopAtTouch, takeWrongly } from "./mistakes.js";
import panelStyles from "./panels/panels.css";
import { withPanels } from "./panels/panels.js";
import { predictLayer } from "./predict/layer.js";
import { predictMeeting } from "./predict/meeting.js";
import { predictSquare } from "./predict/square.js";
import { Recording } from "./recording.js";
import { byLayer, type Classroom, type Search, type Story } from "./story.js";
import styles from "./teach.css";
import { en } from "./words.js";
import { zh } from "./words.zh.js";

const DISCIPLINES = { right: 0, alternate: 1, stack: 2 };
const PREDICTIONS = { layer: predictLayer, square: predictSquare, meeting: predictMeeting };

function searchOf({ setup }: SceneContext): Search {
  if (setup.scene === "rescue") return "rescue";
  if (!setup.ends[1]) return "flood";
  return setup.search === "one-way" ? "one-way" : "two-way";
}

function tell(room: Classroom): Story {
  const { mistake, predict, by, scene } = room.setup;
  if (mistake && SETTINGS[mistake].scene !== scene) throw new Error(room.say.errors.scene(mistake));
  if (room.search === "flood" && (mistake || predict === "meeting"))
    throw new Error(room.say.errors.target);
  if (mistake) return mistake === "touch" ? stopAtTouch(room) : takeWrongly(room, mistake);
  const grain = predict === "layer" || predict === "square" ? predict : by;
  const story = grain === "square" ? bySquare(room) : byLayer(room);
  return predict ? { ...story, scene: PREDICTIONS[predict](room, story) } : story;
}

export function teach(base: Scene, context: SceneContext): Scene {
  const { board } = base;
  if (!board) return base;
  const recordings: Recording[] = [];
  const free = () => {
    for (const recording of recordings) recording.steps.free();
  };
  const say = { en, zh }[context.language];
  const search = searchOf(context);
  const room: Classroom = {
    ...context,
    say,
    board,
    base,
    search,
    run: base.runs.at(-1) as Run,
    sides: search === "rescue" ? say.pieces : say.ends,
    name: (square) => squareName(square, board),
    record(run, mistake) {
      const recording = new Recording(run.trace(DISCIPLINES[mistake ?? "right"]));
      recordings.push(recording);
      return recording;
    },
  };
  try {
    const scene = withPanels(room, tell(room));
    return { ...scene, styles: sheetOf(scene.aside ? styles + panelStyles : styles), free };
  } catch (error) {
    free();
    throw error;
  }
}
