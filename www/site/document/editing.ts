// What the figure reports, taken into the document; and Undo and Redo.

import { readSetting } from "../../settings/read.js";
import { roleNames, sceneWithMistake, takes } from "../../settings/scenes.js";
import {
  type AttributeName,
  type Attributes,
  PROBLEM,
  pick,
  type SceneName,
  sameIn,
  TELLING,
} from "../../settings/schema.js";
import {
  boardOf,
  type Document,
  MADE,
  type ShareChoices,
  type Snapshot,
  shownSnapshot,
  tabsWithBoards,
  withHistory,
  withSnapshot,
} from "./document.js";
import { amended, type Direction, recorded, stepped } from "./history.js";
import { runMistake } from "./mistakes.js";
import { openProblem } from "./opening.js";
import { withAnswersBack } from "./position.js";

/** Under a mistake the figure shows the problem in the mistake's scene, which is not the user's. */
function convertedTo({ made, view, visit }: Snapshot): SceneName | undefined {
  const mistake = readSetting("mistake", view);
  return mistake && visit?.kind !== "counterexample"
    ? sceneWithMistake(mistake, readSetting("scene", made))
    : undefined;
}

/** The user's own name for a setting of the figure, or undefined if it belongs to the view. */
function ownNameOf(name: AttributeName, snapshot: Snapshot): AttributeName | undefined {
  const shownScene = convertedTo(snapshot);
  if (!MADE.includes(name)) return undefined;
  if (!shownScene) return name;
  const scene = snapshot.made.scene as SceneName;
  const side = (roleNames(shownScene) as AttributeName[]).indexOf(name);
  if (side < 0) return takes(scene, name) ? name : undefined;
  // A flood gains no target from a mistake that needs two pieces.
  const role = roleNames(scene)[side];
  return role && snapshot.made[role] ? role : undefined;
}

/** A mark that is drawn meanwhile joins a typed text that cannot be read yet. */
function withDrawnMark(
  { typedMarks, made: { marks: before = "" } }: Snapshot,
  { marks }: Attributes,
) {
  if (typedMarks === undefined || !marks?.startsWith(before)) return typedMarks;
  return `${typedMarks}; ${marks.slice(before.length).replace(/^; /, "")}`;
}

/** Whether a new search has turned a teaching tool off. Undo must then bring back the old view too. */
export const endsTool = (changes: Attributes): boolean =>
  !!(changes.search || changes.versus) &&
  (["predict", "panels", "numbers"] as const).some((name) => name in changes);

/** An edit has changed these attributes of the figure, whose state is now `shown`. */
export function edited(
  document: Document,
  changes: Attributes,
  shown: Attributes,
  typing?: string,
): Document {
  // Only a script can do this. The page's own controls go through `openTab` and `runMistake`.
  if ("scene" in changes || "mistake" in changes) return openProblem(document, shown);

  const { tab } = document;
  const old = shownSnapshot(document);
  const made: Attributes = {};
  const view = { ...old.view };
  for (const [changed, value] of Object.entries(changes) as [AttributeName, string?][]) {
    const ownName = ownNameOf(changed, old);
    if (ownName) made[ownName] = value;
    else view[changed] = value;
  }
  if (!Object.keys(made).length) return withSnapshot(document, { view: pick(view) });

  const isNewProblem = PROBLEM.some((each) => each in made);
  const next: Snapshot = {
    ...old,
    made: pick({ ...old.made, ...made }),
    view: pick(view),
    own: true,
    opened: endsTool(changes) ? {} : undefined,
    typedMarks: withDrawnMark(old, made),
    answers: isNewProblem ? undefined : old.answers,
    visit: old.visit && { ...old.visit, edited: old.visit.edited || isNewProblem },
  };
  // With no board to protect, an example that is edited becomes the user's.
  const hasBoard = tabsWithBoards(document).length > 0 || boardOf(document, document.tab).own;
  if (next.visit?.kind === "example" && !hasBoard) next.visit = undefined;
  const history = recorded(document.histories[tab], next, typing);
  return { ...withHistory(document, tab, history), detour: undefined };
}

/** Work that the figure does not show, and that is no step of its own to undo. */
export function withWork(
  document: Document,
  changes: { sharing?: ShareChoices; typedMarks?: string | undefined },
): Document {
  const { tab } = document;
  const history = document.histories[tab];
  return withHistory(document, tab, amended(history, { ...history.now, ...changes, own: true }));
}

/** The figure has drawn the document, and spelled out what that left open. */
export function spelledOut(document: Document, shown: Attributes): Document {
  const { tab } = document;
  const history = document.histories[tab];
  if (convertedTo(history.now)) return document;
  const now = { ...history.now, made: pick(shown, MADE) };
  // A link to the board that was there already, such as a bookmark, is nothing to undo.
  const [latest, ...earlier] = history.past;
  const isLink = now.own && now.opened && !now.opened.from && !now.visit && !now.sharing;
  if (isLink && latest?.own && !latest.visit && sameIn(MADE, latest.made, now.made))
    return withHistory(document, tab, {
      ...history,
      now: { ...latest, view: now.view },
      past: earlier,
    });
  return withSnapshot(document, now);
}

/** Undefined where there is nothing to undo or redo. */
export function travel(document: Document, direction: Direction): Document | undefined {
  const { detour } = document;
  const tab = detour?.direction === direction ? detour.tab : document.tab;
  const start: Document = { ...document, tab, detour: undefined };
  const left = shownSnapshot(start);
  const history = stepped(start.histories[tab], direction);
  if (!history)
    return direction === "undo" && left.view.mistake ? runMistake(start, undefined) : undefined;

  const next = withHistory(start, tab, history);
  const { opened } = direction === "undo" ? left : history.now;
  if (direction === "undo" && opened?.from)
    return { ...next, tab: opened.from, detour: { direction: "redo", tab } };
  if (opened) return next;

  // Across an edit, the way of looking at the board stays as it is.
  const camera = left.made.board === history.now.made.board ? left.view.camera : undefined;
  const view = pick({ ...pick(left.view, TELLING), camera });
  return withAnswersBack(withSnapshot(next, { view, sharing: left.sharing }));
}
