// Checking a student's table. Its board and its text share one Undo.

import pages from "scenes:page";
import { type Attributes, MARKED, sameMarked, TELLING } from "../../attributes.js";
import { sceneNamed, sidesFor } from "../../scenes/registry.js";
import {
  CHECK,
  type Checked,
  type Document,
  documentOf,
  pick,
  type State,
  withDocument,
} from "./state.js";
import { type Direction, record, type Trail, travel } from "./trail.js";

/** Its scene is the one whose tables can be checked. */
export const TEST_GRID = Object.values(pages).find((page) => page.testGrid)?.testGrid as Attributes;
const scene = sceneNamed(TEST_GRID.scene);

const PAST_THE_END = 10 ** 9;

const documentIn = (state: State): Document | undefined => state.documents[CHECK.key];

/** Of any problem, the part that a table can be checked on. */
function asFlood(attributes: Attributes): Attributes {
  const kept = pick(attributes, ["board", "axes", "piece", "moves", "walls"]);
  return pick(
    { ...kept, ...sidesFor(scene, attributes), scene: scene.name, search: "one-way" },
    MARKED,
  );
}

/** The undo, with the board that is there now. */
const trailIn = (state: State): Trail<Checked> => ({
  ...state.check,
  now: { ...documentIn(state)?.now, printed: state.check.now.printed },
});

/** Notes the board and the text for Undo, before either changes. */
export const recorded = (
  state: State,
  printed = state.check.now.printed,
  typing?: boolean,
): State => ({
  ...state,
  check: record(trailIn(state), { printed, typing }),
});

/** With no table yet, the board waits at step 0. */
function onBoard(state: State, attributes: Attributes, own: boolean): State {
  const view = attributes.table ? attributes : { step: "0" };
  return withDocument(state, { ...documentOf(pick(attributes, MARKED), view), own }, CHECK.key);
}

/** Until it has work of its own, it takes the user's path along, or else offers the test grid. */
export function openChecking(state: State, tabling = state.tabling): State {
  const [next, path] = [{ ...state, judging: true, tabling }, state.documents[scene.name]];
  const isUsed = documentIn(state) && (documentIn(state)?.own || state.check.now.printed);
  if (isUsed) return next;
  return onBoard(next, path?.own ? asFlood(path.now) : { ...TEST_GRID, piece: "0,1" }, false);
}

export const checkOn = (state: State, attributes: Attributes): State =>
  onBoard(recorded(state), asFlood(attributes), true);

export function openTableLink(state: State, attributes: Attributes): State {
  const { table = "" } = attributes;
  // The text that gave this very table is the student's own spelling of it.
  const isOurs = documentIn(state)?.telling.table === table;
  const printed = isOurs ? state.check.now.printed : table.replaceAll(";", "\n");
  const next = documentIn(state)
    ? recorded(state, printed)
    : { ...state, check: { ...state.check, now: { printed } } };
  return onBoard(
    { ...next, judging: true, tabling: true },
    { scene: scene.name, ...attributes },
    true,
  );
}

/** A new table opens on its verdict, which is the last step. */
export function withTable(state: State, table: string | undefined): State {
  const telling = pick({ ...documentIn(state)?.telling, table }, TELLING);
  const place = { step: table ? String(PAST_THE_END) : "0" };
  return withDocument(state, { telling, place }, CHECK.key);
}

export function travelChecked(state: State, direction: Direction): State | undefined {
  const check = travel(trailIn(state), direction);
  if (!check) return undefined;
  const [next, problem] = [{ ...state, check }, pick(check.now, MARKED)];
  return sameMarked(problem, documentIn(state)?.now ?? {}) ? next : onBoard(next, problem, true);
}
