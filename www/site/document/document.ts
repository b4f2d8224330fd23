// All that the user has made, as plain data. The figure, the address and every output come from it.

import type { Axes } from "../../board/axes.js";
import { SCENE_PAGES } from "../../scenes/pages.js";
import { DEFAULT_SCENE, SCENES } from "../../settings/scenes.js";
import {
  ATTRIBUTES,
  type Attributes,
  AUTHORED,
  POSITION,
  PROBLEM,
  pick,
  SCENE_NAMES,
  type SceneName,
  TELLING,
} from "../../settings/schema.js";
import type { Role, Square } from "../../types.js";
import type { PageWords } from "../../words/en/site.js";
import { type History, historyOf } from "./history.js";

/** The attributes that are the user's work, and those that only say how they look at it. */
export const MADE = ATTRIBUTES.filter((name) => PROBLEM.includes(name) || AUTHORED.includes(name));
const VIEW = [...TELLING, ...POSITION];

/** One state of a tab's figure. Undo and Redo step from one to the next. */
export interface Snapshot {
  made: Attributes;
  /** It also holds what a running mistake needs and the problem lacks, such as a rescue's piece. */
  view: Attributes;
  /** Whether the user has made or opened it. A sample or an untouched example is not theirs. */
  own: boolean;
  /** Set where it was opened, and not edited from the one before, perhaps `from` another tab. */
  opened?: { from?: SceneName | undefined } | undefined;
  visit?: Visit | undefined;
  sharing?: ShareChoices | undefined;
  /** What stands in a field for marks, until it can be read. */
  typedMarks?: string | undefined;
  /** The student's answers, which come back whenever their question does. */
  answers?: { question: string; position: Attributes } | undefined;
}

/** Something that is shown on top of a tab's own board. */
export type Visit = {
  /** The tab's own board. */
  under?: Snapshot;
  /** Whether its problem has been edited, so that its caption is no longer true. */
  edited?: boolean;
} & (
  | { kind: "example"; name: keyof PageWords["examples"] }
  | { kind: "counterexample"; name: string }
);

/** What the Share dialog was told. It changes what is shared, and not the page's own figure. */
export interface ShareChoices {
  /** Of `hide`, `strip`, `theme` and `tool`. An empty text takes the figure's own away. */
  attributes?: Attributes;
  opening?: "step" | "play" | "loop";
  withAnswers?: boolean;
  source?: "here" | "own";
  pictured?: boolean;
}

/** The user's answers to a grid's questions, by kind, so that they outlast an edit of the text. */
export type GridAnswers = Record<string, { index: number; label: string } | undefined>;

/** A pasted grid or graph with its corrections. Whatever is absent is as the text suggests. */
export interface PastedGrid {
  text: string;
  /** What the user has said that it is. */
  kind?: "grid" | "graph";
  directed?: boolean;
  /** Set while it is an unfinished edit of a graph: that one's `edges`. */
  draftOf?: string | undefined;
  legend?: Record<string, Role>;
  answers?: GridAnswers;
  piece?: string;
  axes?: Axes;
  /** Where the user has put a start that the grid lacks. */
  start?: Square | undefined;
}

export type Histories = Record<SceneName, History<Snapshot>> & { grid: History<PastedGrid> };

export interface Document {
  histories: Histories;
  /** The scene whose tab is open. */
  tab: SceneName;
  /** After a step that changed the tab, the step back belongs to the tab that was left. */
  detour?: { direction: "undo" | "redo"; tab: SceneName } | undefined;
}

export const snapshotOf = (attributes: Attributes): Snapshot => ({
  made: pick(attributes, MADE),
  view: pick(attributes, VIEW),
  own: false,
  opened: {},
});

/** What a tab opens on. A `narrow` screen has smaller boards. */
export function sampleOf(scene: SceneName, narrow: boolean): Snapshot {
  const page = SCENE_PAGES[scene];
  return snapshotOf({ scene, ...((narrow && page.narrow) || page.opening) });
}

export function firstDocument(narrow: boolean): Document {
  const samples = SCENE_NAMES.map((scene) => [scene, historyOf(sampleOf(scene, narrow))]);
  return {
    histories: {
      ...(Object.fromEntries(samples) as Record<SceneName, History<Snapshot>>),
      grid: historyOf<PastedGrid>({ text: "" }),
    },
    tab: DEFAULT_SCENE,
  };
}

export const shownSnapshot = ({ histories, tab }: Document): Snapshot => histories[tab].now;

export function shownAttributes(document: Document): Attributes {
  const { made, view } = shownSnapshot(document);
  return { ...made, ...view };
}

/** A tab's own board, whatever covers it. */
export function boardOf({ histories }: Document, tab: SceneName): Snapshot {
  const { now } = histories[tab];
  return now.visit?.under ?? now;
}

/** The tabs that hold a board of the user's own, the latest first. */
export function tabsWithBoards(document: Document): SceneName[] {
  const { histories } = document;
  return SCENE_NAMES.filter((tab) => boardOf(document, tab).own && !SCENES[tab].endless).sort(
    (a, b) => histories[b].changed - histories[a].changed,
  );
}

export const withHistory = <Name extends keyof Histories>(
  document: Document,
  name: Name,
  history: Histories[Name],
): Document => ({ ...document, histories: { ...document.histories, [name]: history } });

/** Changes a snapshot in place. That is no step to undo, and does not count as work. */
export function withSnapshot(document: Document, changes: Partial<Snapshot>): Document {
  const history = document.histories[document.tab];
  return withHistory(document, document.tab, { ...history, now: { ...history.now, ...changes } });
}

/** What tells two entries of a history apart, leaving out how they were looked at. */
export const workIn = (entry: object): string =>
  JSON.stringify(entry, (key, value) =>
    ["view", "answers", "opened"].includes(key) && "made" in entry ? undefined : value,
  );
