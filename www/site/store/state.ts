// All that the main page knows, as plain data. The figure, the address and the saved copy are views of it.

import {
  type AttributeName,
  type Attributes,
  PLACE,
  sameProblem,
  TELLING,
} from "../../attributes.js";
import { NO_SIDES, sceneFor, sceneNamed } from "../../scenes/registry.js";
import type { Place } from "../../story/scene.js";
import type { JudgeFormat } from "../../types.js";
import type { Language, Phrase } from "../../words/phrase.js";
import { type Trail, trailOf } from "./trail.js";

/** A problem with its undo, and how it is being looked at. */
export interface Document extends Trail<Attributes> {
  /** Whether the user has made or opened it. One that is not theirs may be replaced. */
  own: boolean;
  telling: Attributes;
  /** What a running mistake has that the problem lacks, such as a piece for a rescue. */
  borrowed: Attributes;
  place: Attributes;
  /** The latest answers to a question, which return whenever that question does. */
  answers?: { question: string; place: Attributes } | undefined;
}

/** Something shown on top of a tab's own document, in a document of its own. */
export interface Visit {
  kind: "example" | "counterexample" | "case" | "check";
  /** Its document's name. */
  key: string;
  /** True of the problem as it was first shown, and seen with these attributes. */
  caption?: Record<Language, Phrase> | undefined;
  view?: Attributes;
  original?: Attributes | undefined;
  /** A judge's case: its place in the input, and what tells it from any other case. */
  index?: number;
  id?: string | undefined;
}

export interface JudgeTexts {
  /** Until one is chosen, that of the scene's tab. */
  format?: JudgeFormat | undefined;
  input: string;
  yours: string;
  /** Whether the input began as a sample. */
  sample?: boolean;
  /** The box that is being typed in. A run of typing is one step to undo. */
  typing?: "input" | "yours" | undefined;
}

/** A student's table as they gave it. In the undo, the problem that it was for comes with it. */
export interface Checked extends Attributes {
  printed: string;
  /** Whether it is being typed. A run of typing is one step to undo. */
  typing?: boolean | undefined;
}

/** The board that a table is checked on is a document of its own. */
export const CHECK: Visit = { kind: "check", key: "check", original: {} };

/** The name under which the judge keeps its visit. */
export const JUDGE = "judge";

export interface State {
  /** The scene whose tab is open, or was before the judge's. */
  tab: string;
  /** Whether Check my code is open, and whether that shows a table or else the judge. */
  judging: boolean;
  tabling: boolean;
  /** By scene, or by a visit's key. */
  documents: Record<string, Document>;
  /** By scene, or `JUDGE`. */
  visits: Record<string, Visit | undefined>;
  judge: Trail<JudgeTexts>;
  check: Trail<Checked>;
  /** Of the tabs before this one, the latest with a board of the user's own. */
  home?: string | undefined;
  /**
   * An edited visit that has ended. Undo goes back to it from the problem that took its place.
   * To any visit that Undo itself ended, Redo goes back.
   */
  ended?: { tab: string; visit: Visit; after: Attributes; undone?: boolean } | undefined;
  /** A grid that was accepted in another tab than its own. Undo goes back there, and Redo returns. */
  brought?: { from: string; problem: Attributes; wasOwn: boolean; undone?: boolean } | undefined;
  tool?: string | undefined;
  /** Whether the sidebar is open although the teaching bar has taken its place. */
  unfolded?: boolean | undefined;
  /** What was last typed in the grid's dialog. Until it is loaded, it is `unused`. */
  boardText?: { text: string; unused?: boolean };
  /** What a link asked for, until the reader chooses. */
  lang?: string | undefined;
  theme?: string | undefined;
  /** The fragment that stands for this state. */
  address: string;
  /** The one that stood before it, which a reload may still carry. */
  formerAddress?: string;
}

export const pick = (attributes: Attributes, names: readonly AttributeName[]): Attributes =>
  Object.fromEntries(
    names.flatMap((name) => (attributes[name] === undefined ? [] : [[name, attributes[name]]])),
  );

export const documentOf = (problem: Attributes, view: Attributes = {}): Document => ({
  ...trailOf(problem),
  own: false,
  telling: pick(view, TELLING),
  borrowed: {},
  place: pick(view, PLACE),
});

/** Each tab opens on its problem in `openings`. */
export const firstState = (openings: Record<string, Attributes>): State => ({
  tab: sceneNamed(undefined).name,
  judging: false,
  tabling: true,
  documents: Object.fromEntries(
    Object.entries(openings).map(([scene, problem]) => [scene, documentOf({ scene, ...problem })]),
  ),
  visits: {},
  judge: trailOf({ input: "", yours: "" }),
  check: trailOf({ printed: "" }),
  address: "",
});

export const isChecking = ({ judging, tabling }: State): boolean => judging && tabling;

export const visitOf = ({ visits, judging, tabling, tab }: State): Visit | undefined =>
  (judging && (tabling ? CHECK : visits[JUDGE])) || visits[tab];

const shownKey = (state: State): string => visitOf(state)?.key ?? state.tab;

export const shownDocument = (state: State): Document =>
  state.documents[shownKey(state)] as Document;

export const ownDocument = (state: State): Document => state.documents[state.tab] as Document;

/** Whether the visit on screen has another problem than it opened with. */
export function visitIsChanged(state: State): boolean {
  const original = visitOf(state)?.original;
  return !!original && !sameProblem(original, shownDocument(state).now);
}

/** The tab that has the user's latest board. */
export const homeOf = (state: State): string | undefined =>
  ownDocument(state).own && !sceneNamed(state.tab).endless ? state.tab : state.home;

/** The state with changes to one document, by default the one on screen. */
export const withDocument = (
  state: State,
  changes: Partial<Document>,
  key = shownKey(state),
): State => ({
  ...state,
  documents: { ...state.documents, [key]: { ...(state.documents[key] as Document), ...changes } },
});

export const withVisit = (state: State, under: string, visit: Visit | undefined): State => ({
  ...state,
  visits: { ...state.visits, [under]: visit },
});

/** The figure's attributes. */
export function shownAttributes(state: State): Attributes {
  const { now, borrowed, telling, place } = shownDocument(state);
  return { ...now, ...borrowed, ...telling, ...place };
}

/** A tap in an exercise marks a square, the judge has no tools in view, and some are one scene's. */
export function toolOf(state: State): string | undefined {
  const [{ tool }, { now, telling }] = [state, shownDocument(state)];
  const adds = ({ name, many }: Place) => many && name === tool;
  const { places, options } = sceneFor(now);
  const foreign =
    tool === "mud" ? !options.includes(tool) : !!tool && tool in NO_SIDES && !places.some(adds);
  return state.judging || telling.predict || foreign ? undefined : tool;
}
