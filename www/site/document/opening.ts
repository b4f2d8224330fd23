// Putting another figure on screen. None of it drops the user's work without a way back.

import { makingRoom } from "../../settings/clashes.js";
import { readSettings, sceneOf } from "../../settings/read.js";
import { SCENES, sidesFor, takes } from "../../settings/scenes.js";
import {
  type Attributes,
  layoutOf,
  pick,
  removing,
  type SceneName,
  writeSettings,
} from "../../settings/schema.js";
import {
  boardOf,
  type Document,
  type Snapshot,
  sampleOf,
  shownSnapshot,
  snapshotOf,
  tabsWithBoards,
  type Visit,
  withHistory,
  workIn,
} from "./document.js";
import { recorded } from "./history.js";

/** On a larger board, a new problem does not take the teaching tools along. */
const LONGEST_TAUGHT_SIDE = 100;

/** A visit that the user has only looked at leaves no step to undo. */
export const isPassing = ({ visit, own }: Snapshot): boolean => !!visit && !own;

export const onTab = (document: Document, tab: SceneName): Document => ({
  ...document,
  tab,
  detour: undefined,
});

/** Shows a snapshot in a tab. Looking at a visit and leaving it changes neither Undo nor Redo. */
function opened(document: Document, tab: SceneName, next: Snapshot): Document {
  const old = document.histories[tab];
  let history = isPassing(old.now) ? { ...old, now: next, typing: undefined } : recorded(old, next);
  const [latest, ...earlier] = history.past;
  const isBack = !!latest && workIn(latest) === workIn(next);
  if (isBack) history = { ...history, past: earlier, now: { ...next, opened: latest.opened } };
  if (isBack || isPassing(next)) history = { ...history, future: old.future, changed: old.changed };
  else history = { ...history, future: [], changed: Date.now() };
  return withHistory(onTab(document, tab), tab, history);
}

/** The same, where Undo goes back to the tab that is open now. */
function openedFromHere(document: Document, tab: SceneName, next: Snapshot): Document {
  const { now } = document.histories[tab];
  const earlier = isPassing(now) ? now.opened?.from : undefined;
  const from = tab === document.tab ? earlier : document.tab;
  return opened(document, tab, { ...next, opened: { from } });
}

const ownSnapshot = (attributes: Attributes): Snapshot => ({
  ...snapshotOf({ ...attributes, scene: attributes.scene || sceneOf(attributes) }),
  own: true,
});

/** A link's problem becomes the user's own, in its scene's tab. */
export function openProblem(document: Document, attributes: Attributes): Document {
  const tab = sceneOf(attributes);
  const { now, past } = document.histories[tab];
  const next = opened(document, tab, ownSnapshot(attributes));
  // A sample that has never been on screen is nothing to go back to.
  const wasSeen = now.own || past.length > 0 || "step" in now.view;
  return wasSeen ? next : withHistory(next, tab, { ...next.histories[tab], past: [] });
}

export const openGrid = (document: Document, attributes: Attributes): Document =>
  openedFromHere(document, sceneOf(attributes), ownSnapshot(attributes));

export function openVisit(
  document: Document,
  tab: SceneName,
  visit: Visit,
  snapshot: Snapshot,
): Document {
  const under = boardOf(document, tab);
  return openedFromHere(document, tab, { ...snapshot, visit: { ...visit, under } });
}

export function leaveVisit(document: Document, tab = document.tab): Document {
  const under = document.histories[tab].now.visit?.under;
  return under ? opened(document, tab, { ...under, opened: {} }) : onTab(document, tab);
}

/** A click on the tab that is open ends its visit. */
export const openTab = (document: Document, tab: SceneName): Document =>
  tab === document.tab ? leaveVisit(document) : onTab(document, tab);

/** From a visit to the user's own board, which may be in another tab. */
export function goHome(document: Document): Document {
  const { tab } = document;
  const left = leaveVisit(document);
  const [home] = tabsWithBoards(document);
  if (!home || boardOf(document, tab).own) return left;
  const wasEdited = shownSnapshot(document).own;
  return { ...leaveVisit(left, home), detour: wasEdited ? { direction: "undo", tab } : undefined };
}

/** The visit on screen becomes its tab's own board. */
export function keepVisit(document: Document): Document {
  const shown = shownSnapshot(document);
  const view = pick({ ...shown.view, mistake: undefined });
  const kept: Snapshot = { ...shown, view, visit: undefined, opened: {} };
  // Undo then leads to the board that it has replaced.
  const left = leaveVisit(document);
  const tab = sceneOf(shown.made);
  return opened(left, tab, kept);
}

export const resetTab = (document: Document, narrow: boolean): Document =>
  opened(document, document.tab, sampleOf(document.tab, narrow));

/** The board and the two sides of a problem, as a problem of another scene. */
export function carriedTo(scene: SceneName, made: Attributes): Attributes {
  const settings = readSettings(made);
  // A maze is another maze to a piece that jumps its walls, so the piece comes too.
  const kept = pick(
    settings,
    takes(scene, "piece")
      ? ["board", "axes", "walls", "piece", "moves"]
      : ["board", "axes", "walls"],
  );
  return writeSettings({ scene, ...kept, ...sidesFor(scene, settings) });
}

/** Puts the board of another tab in the open one. */
export function bringBoard(document: Document, from: SceneName): Document {
  const { tab } = document;
  if (SCENES[tab].endless) return document;
  const { view } = boardOf(document, tab);
  const carried = carriedTo(tab, boardOf(document, from).made);
  return opened(document, tab, ownSnapshot(withTools(view, carried)));
}

/** A new problem. A teacher's way of stepping, and the panels, stay on wherever they suit it. */
export function withTools(now: Attributes, problem: Attributes): Attributes {
  const settings = readSettings({ ...problem, ...removing(["walls", "mud"]) });
  const { width = Infinity, height = Infinity } = layoutOf(settings) ?? {};
  if (Math.max(width, height) > LONGEST_TAUGHT_SIDE) return problem;
  const tools = readSettings(pick(now, ["by", "parents", "panels", "code"]));
  const fitting = { ...tools, ...makingRoom(tools, settings) };
  return { ...writeSettings(pick(fitting, ["by", "parents", "panels", "code"])), ...problem };
}
