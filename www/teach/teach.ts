// Dresses a story with the tools that its attributes ask for.

import teachings from "scenes:teaching";
import { engine } from "../engine/slot.js";
import { NOTES } from "../picture/notes.js";
import type { Context } from "../story/scene.js";
import type { Story } from "../story/story.js";
import { squareName } from "../words/names.js";
import { bySquare } from "./by-square.js";
import { byLayer, type Classroom, type Desk, type Walkthrough } from "./classroom.js";
import { stopAtTouch, takeWrongly } from "./mistakes.js";
import { numberedByOrder } from "./order.js";
import panelStyles from "./panels/panels.css";
import { withPanels } from "./panels/panels.js";
import { predictLayer } from "./predict/layer.js";
import { predictMeeting } from "./predict/meeting.js";
import { predictSquare } from "./predict/square.js";
import styles from "./teach.css";
import { Traced } from "./traced.js";
import { en } from "./words.js";
import { zh } from "./words.zh.js";
import { readWork, writeWork } from "./work-text.js";

export { adjust } from "./adjust.js";

const PREDICTIONS = { layer: predictLayer, square: predictSquare, meeting: predictMeeting };

function walkThrough(room: Classroom): Walkthrough {
  const { mistake, predict, by, scene } = room.setup;
  if (mistake && !teachings[scene.name]?.mistakes[mistake])
    throw new Error(room.say.errors.scene(mistake));
  if (room.solved.summary.method === "flood" && (mistake || predict === "meeting"))
    throw new Error(room.say.errors.target);
  if (mistake) return mistake === "touch" ? stopAtTouch(room) : takeWrongly(room, mistake);
  const grain = predict === "layer" || predict === "square" ? predict : by;
  const plain = grain === "square" ? bySquare(room) : byLayer(room);
  return predict ? { ...plain, story: PREDICTIONS[predict](room, plain) } : plain;
}

/** `keep` takes what must be freed with the story. */
export function teach(
  base: Story,
  context: Context,
  desk: Desk,
  keep: (handle: { free(): void }) => void,
): Story {
  const { size, scene, numbers, by, predict, mistake } = context.setup;
  const say = { en, zh }[context.language];
  if (!size && numbers === "order") context.reader.refuse("numbers", numbers, say.errors.order);
  const [solved, teaching] = [base.searches.at(-1), teachings[scene.name]];
  if (!size || !solved || !teaching) return base;
  const room: Classroom = {
    ...context,
    desk,
    say,
    own: teaching.teach(context, solved),
    size,
    base,
    solved,
    name: (square) => squareName(square, size),
    record({ search }, discipline = "Queue") {
      const trace = search.trace(engine().Discipline[discipline]);
      keep(trace);
      return new Traced(trace);
    },
  };
  const told = withPanels(room, walkThrough(room));
  // An exercise is about its numbers, however large its board.
  const counted = numbers === "auto" && (by === "square" || predict || mistake);
  const story: Story = {
    ...(numbers === "order" ? numberedByOrder(room, told) : told),
    numbers: counted ? "distance" : numbers,
    overlays: NOTES,
  };
  const saving = story.pick && {
    readWork: (text: string) => readWork(room, text),
    writeWork: () => writeWork(room, desk.work),
  };
  return { ...story, ...saving, styles: story.aside ? styles + panelStyles : styles };
}
