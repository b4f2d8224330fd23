// Attributes and a grid become one problem, on a board that is laid out in the wasm.

import { readDrawing } from "../engine/drawing.js";
import { type LongWork, runToEnd } from "../engine/long-work.js";
import { engine } from "../engine/slot.js";
import type { Board, Drawing } from "../generated/engine.js";
import type { Dropped } from "../settings/dropped.js";
import { readSetting, readSettings, sceneOf, withSample } from "../settings/read.js";
import { Refusal } from "../settings/refusal.js";
import { type Activity, resolve } from "../settings/resolve.js";
import { type DrawnGrid, type Problem, SCENES } from "../settings/scenes.js";
import {
  type Attributes,
  type Display,
  FIGURE,
  layoutOf,
  pick,
  type Settings,
  TELLING,
  USUAL_DISPLAY,
} from "../settings/schema.js";
import { aboutMud, inAxes } from "./faults.js";
import { edgesOf } from "./graph.js";
import { assumptions, gridOf } from "./grid.js";
import type { Ground } from "./patches.js";
import { type Placing, placePieces } from "./placing.js";

/** One problem and how to tell it, with no default left open. */
export interface Setup<Posed extends Problem = Problem> {
  problem: Posed;
  activity: Activity;
  display: Display;
  /** The walls, unless the scene is endless, and the mud if there is any. Their `Ground` frees them. */
  board: Board | undefined;
  mud: Board | undefined;
  /** The settings that give this setup. */
  settings: Settings;
  /** The same with the ways of telling that were overruled. They come back when they can. */
  asked: Settings;
  dropped: Dropped[];
}

/** What a muddy square costs, where there is one. */
export const mudCostOf = ({ problem, mud }: Setup): number | undefined =>
  mud && "mudCost" in problem ? problem.mudCost : undefined;

export function setUp(given: Settings, ground: Ground, placing: Placing): Setup {
  const { settings, activity, dropped } = resolve(given, placing.grid);
  const refused = dropped.find((each) => each.refused);
  if (refused) throw new Refusal(refused.why);

  const scene = SCENES[settings.scene];
  const layout = layoutOf(settings);
  let board: Board | undefined;
  let mud: Board | undefined;
  try {
    board = layout && ground.walls.lay(settings.walls, layout);
  } catch (error) {
    throw inAxes(error as Error, layout);
  }
  try {
    mud = layout && settings.mud && ground.mud.lay(settings.mud, layout);
  } catch (error) {
    throw inAxes(aboutMud(error as Error), layout);
  }
  // A grid's own walls are packed already.
  if (placing.grid && settings.walls !== placing.grid.walls) settings.walls = ground.walls.pack();

  const placed = placePieces(scene.roles, settings, board, placing);
  for (const [index, { name }] of scene.roles.entries())
    settings[name] = placed[index]?.length ? placed[index] : undefined;

  return {
    problem: { scene: settings.scene, layout, placed, ...scene.pose(settings) } as Problem,
    activity,
    display: { ...USUAL_DISPLAY, ...pick(settings) } as Display,
    board,
    mud,
    settings,
    asked: { ...settings, ...pick(given, TELLING) },
    dropped,
  };
}

/** A grid's text, with a way to tell the author what its reader guessed or left out. */
export interface GridText {
  text: string | Uint8Array;
  noted(note: string): void;
  /** What `readAhead` has made of it. */
  read?: Drawing | Error;
}

function isPlainlyGraph(text: GridText["text"]): boolean {
  try {
    return engine().previewGraph(text, false).likeness === "graph";
  } catch {
    return false;
  }
}

function* drawingOf({ text }: GridText, attributes: Attributes): LongWork<Drawing | Error> {
  try {
    return yield* readDrawing(text, readSetting("legend", attributes));
  } catch (error) {
    return isPlainlyGraph(text) ? new Refusal((say) => say.edges.notAGrid) : (error as Error);
  }
}

/** Does the long part of `readGrid` beforehand, where it can be interrupted. */
export function* readAhead(grid: GridText, attributes: Attributes): LongWork<void> {
  const isGrid = !ruleOverGrid(attributes) && !SCENES[sceneOf(attributes)].hasGraph;
  if (isGrid) grid.read ??= yield* drawingOf(grid, attributes);
}

export function readGrid(grid: GridText, attributes: Attributes): DrawnGrid {
  const drawing = grid.read ?? runToEnd(drawingOf(grid, attributes));
  if (drawing instanceof Error) throw drawing;
  for (const { message } of drawing.notes) grid.noted(message);
  return gridOf(drawing);
}

/** As the `edges` attribute. */
export function readEdges({ text, noted }: GridText, attributes: Attributes): string {
  const graph = engine().previewGraph(text, !!readSetting("directed", attributes));
  for (const { message } of graph.notes) noted(message);
  return edgesOf(graph);
}

/** What sets a grid aside, if anything. */
function ruleOverGrid(attributes: Attributes): string | undefined {
  const scene = sceneOf(attributes);
  if (SCENES[scene].endless) return `scene="${scene}"`;
  const name = SCENES[scene].hasGraph ? "edges" : "board";
  return attributes[name] ? name : undefined;
}

/** The setup of an element with these attributes, and perhaps a grid inside it. */
export function openSetup(
  attributes: Attributes,
  text: GridText | undefined,
  ground: Ground,
  editing = false,
): Setup {
  const overruledBy = text && ruleOverGrid(attributes);
  if (text && !overruledBy && SCENES[sceneOf(attributes)].hasGraph)
    return openSetup(
      { ...attributes, edges: readEdges(text, attributes) },
      undefined,
      ground,
      editing,
    );
  const grid = text && !overruledBy ? readGrid(text, attributes) : undefined;
  const settings = readSettings(grid ? attributes : withSample(attributes), FIGURE, grid);
  const setup = setUp(settings, ground, { grid, editing });
  if (grid) for (const note of assumptions(attributes, setup.settings)) text?.noted(note);
  if (overruledBy)
    setup.dropped.push({ why: (say) => say.noEffect.overruled(say.noEffect.grid, overruledBy) });
  return setup;
}
