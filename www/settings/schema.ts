// Every setting, once. Attributes, links, blocks and their types all come from this table.

import { AXES, type Layout } from "../board/axes.js";
import { SEARCHES } from "../board/searches.js";
import { edges, positions } from "./edges.js";
import { marks } from "./marks.js";
import * as syntax from "./syntax.js";
import { table } from "./table.js";
import { walls } from "./walls.js";

/** In the order of the page's tabs. */
export const SCENE_NAMES = ["rescue", "path", "escape", "infinite", "graph"] as const;
export const PANELS = ["queue", "code", "chart"] as const;
export const NUMBERS = ["auto", "distance", "order", "routes", "none"] as const;
export const HIDEABLE = ["controls", "slider", "key", "sentence", "labels"] as const;
/** The last three add and remove the squares of the setting with their name. */
const TOOLS = ["move", "wall", "erase", "mud", "mark", "none", "from", "to", "fire"] as const;

/**
 * - `problem`: what is solved.
 * - `telling`: how its search is shown or taught.
 * - `authored`: what an author adds to it, or takes away.
 * - `position`: where the reader has got to.
 * - `hosting`: how the element behaves in its page. A figure's `state` leaves these out.
 */
type Group = "problem" | "telling" | "authored" | "position" | "hosting";

interface Entry {
  group: Group;
  syntax: syntax.Syntax<unknown>;
  /**
   * It has an effect only in the scenes that list it, in those that have a search to show (not an
   * endless one), or in those that have a board.
   */
  only?: "listed" | "searched" | "board";
}

const { oneOf, someOf, count, flag, plainText, squares, piece } = syntax;

/** In the order that they are written. The walls come last, since they may be very long. */
export const SCHEMA = {
  scene: { group: "problem", syntax: oneOf(SCENE_NAMES) },
  board: { group: "problem", syntax: syntax.size, only: "board" },
  edges: { group: "problem", syntax: edges, only: "listed" },
  axes: { group: "problem", syntax: oneOf(AXES) },
  king: { group: "problem", syntax: squares, only: "listed" },
  knight: { group: "problem", syntax: squares, only: "listed" },
  from: { group: "problem", syntax: squares, only: "listed" },
  fire: { group: "problem", syntax: squares, only: "listed" },
  to: { group: "problem", syntax: squares, only: "listed" },
  deadline: { group: "problem", syntax: count, only: "listed" },
  piece: { group: "problem", syntax: piece, only: "listed" },
  moves: { group: "problem", syntax: syntax.moves, only: "listed" },
  "fire-piece": { group: "problem", syntax: piece, only: "listed" },
  search: { group: "problem", syntax: oneOf([...SEARCHES, "compare"]), only: "listed" },
  versus: { group: "problem", syntax: oneOf(SEARCHES), only: "listed" },
  "mud-cost": { group: "problem", syntax: count, only: "listed" },
  mud: { group: "problem", syntax: walls, only: "listed" },
  view: { group: "telling", syntax: oneOf(["first", "exact", "tree"]), only: "searched" },
  by: { group: "telling", syntax: oneOf(["layer", "square"]), only: "searched" },
  parents: { group: "telling", syntax: flag, only: "searched" },
  panels: { group: "telling", syntax: someOf(PANELS), only: "searched" },
  code: { group: "telling", syntax: oneOf(["pseudo", "python", "cpp"]), only: "searched" },
  predict: { group: "telling", syntax: oneOf(["layer", "square", "meeting"]), only: "searched" },
  mistake: { group: "telling", syntax: oneOf(["touch", "alternate", "stack", "late-mark"]) },
  numbers: { group: "telling", syntax: oneOf(NUMBERS) },
  table: { group: "telling", syntax: table, only: "listed" },
  hide: { group: "authored", syntax: someOf(HIDEABLE, "all") },
  strip: { group: "authored", syntax: syntax.steps },
  caption: { group: "authored", syntax: plainText },
  marks: { group: "authored", syntax: marks },
  positions: { group: "authored", syntax: positions, only: "listed" },
  step: { group: "position", syntax: count },
  camera: { group: "position", syntax: syntax.camera },
  // Its terms depend on the search, so `teach/work-text.ts` reads them.
  work: { group: "position", syntax: plainText },
  legend: { group: "hosting", syntax: syntax.legend, only: "board" },
  directed: { group: "hosting", syntax: flag, only: "listed" },
  autoplay: { group: "hosting", syntax: flag },
  loop: { group: "hosting", syntax: flag },
  fragments: { group: "hosting", syntax: flag },
  tool: { group: "hosting", syntax: oneOf(TOOLS) },
  theme: { group: "hosting", syntax: oneOf(["light", "dark", "auto"]) },
  lang: { group: "hosting", syntax: plainText },
  walls: { group: "problem", syntax: walls, only: "board" },
} as const satisfies Record<string, Entry>;

export type AttributeName = keyof typeof SCHEMA;

/** Settings as text, by name. In a change, `undefined` removes one. */
export type Attributes = { [Name in AttributeName]?: string | undefined };

export type ValueOf<Name extends AttributeName> = ReturnType<
  (typeof SCHEMA)[Name]["syntax"]["read"]
>;

/** Settings as typed values. One that is there but `undefined` was given as an empty text. */
export type Settings = { [Name in AttributeName]?: ValueOf<Name> | undefined };

export type SceneName = ValueOf<"scene">;
export type Mistake = ValueOf<"mistake">;
export type Question = ValueOf<"predict">;
export type Numbers = ValueOf<"numbers">;
export type Hideable = ValueOf<"hide">[number];
export type Tool = ValueOf<"tool">;

/** How a figure is displayed, whatever it is about. A scene has the defaults of its problem. */
export type Display = {
  [Name in
    | "view"
    | "by"
    | "parents"
    | "panels"
    | "code"
    | "numbers"
    | "hide"
    | "strip"
    | "caption"
    | "marks"
    | "positions"]: ValueOf<Name>;
};

export const USUAL_DISPLAY: Display = {
  view: "first",
  by: "layer",
  parents: false,
  panels: [],
  code: "pseudo",
  numbers: "auto",
  hide: [],
  strip: [],
  caption: "",
  marks: [],
  positions: [],
};

export const ATTRIBUTES = Object.keys(SCHEMA) as AttributeName[];

export const entryOf = (name: AttributeName): Entry => SCHEMA[name];

export const isAttributeName = (name: string): name is AttributeName => Object.hasOwn(SCHEMA, name);

export const isFlag = (name: string): boolean =>
  isAttributeName(name) && SCHEMA[name].syntax === flag;

const namesIn = (...groups: Group[]) =>
  ATTRIBUTES.filter((name) => groups.includes(SCHEMA[name].group));

export const PROBLEM = namesIn("problem");
export const TELLING = namesIn("telling");
export const AUTHORED = namesIn("authored");
export const POSITION = namesIn("position");
/** All that decides a figure's frames. */
export const FIGURE = namesIn("problem", "telling", "authored");

/** Those of the named attributes or settings that have a value, in the order of the names. */
export function pick<Values extends Attributes | Settings>(
  values: Values,
  names: readonly AttributeName[] = ATTRIBUTES,
): Values {
  const present = names.filter((name) => values[name] !== undefined);
  return Object.fromEntries(present.map((name) => [name, values[name]])) as Values;
}

/** A change that removes the named settings. */
export const removing = (
  names: readonly AttributeName[],
): { [Name in AttributeName]?: undefined } =>
  Object.fromEntries(names.map((name) => [name, undefined]));

export const sameIn = (names: readonly AttributeName[], a: Attributes, b: Attributes): boolean =>
  names.every((name) => a[name] === b[name]);

export function layoutOf({ board, axes, edges }: Settings): Layout | undefined {
  if (edges) return { width: edges.names.length, height: 1, graph: edges };
  if (!board) return undefined;
  return axes && axes !== "chess" ? { ...board, axes } : board;
}

export const writeSettings = (settings: Settings): Attributes => pick(writeChanges({}, settings));

/** Changes to some settings as text, in which `undefined` still removes one. */
export function writeChanges(now: Settings, changes: Settings): Attributes {
  const layout = layoutOf({ ...now, ...changes });
  const written = Object.entries(changes).map(([name, value]) => [
    name,
    value === undefined ? value : entryOf(name as AttributeName).syntax.write(value, layout),
  ]);
  return Object.fromEntries(written);
}
