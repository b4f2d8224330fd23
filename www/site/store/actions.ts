// What the user can do to the page's state. None of it drops their work without a way back.

import {
  type AttributeName,
  type Attributes,
  PLACE,
  PROBLEM,
  sameProblem,
  TELLING,
} from "../../attributes.js";
import { sceneFor, sceneNamed, sidesFor } from "../../scenes/registry.js";
import {
  type Document,
  documentOf,
  JUDGE,
  ownDocument,
  pick,
  type State,
  shownDocument,
  type Visit,
  visitOf,
  withDocument,
  withVisit,
} from "./state.js";
import { type Direction, record, travel } from "./trail.js";

/** A document on another problem. Undo brings back the one before, if that was the user's. */
function replaced(old: Document | undefined, attributes: Attributes): Document {
  const fresh = documentOf(pick(attributes, PROBLEM), attributes);
  if (!old?.own) return fresh;
  const { past, future } = sameProblem(old.now, fresh.now) ? old : record(old, fresh.now);
  return { ...fresh, own: true, past, future };
}

function onTab(state: State, tab: string): State {
  const lastBounded = sceneNamed(tab).endless ? state.lastBounded : tab;
  return { ...state, tab, judging: false, ...(lastBounded && { lastBounded }) };
}

export const leaveVisit = (state: State): State =>
  withVisit(state, state.judging ? JUDGE : state.tab, undefined);

/** A tab that has no work of its own takes the user's latest board along. Its own tab ends a visit. */
export function openTab(state: State, tab: string): State {
  if (!state.judging && state.tab === tab) return leaveVisit(state);
  const scene = sceneNamed(tab);
  const from = state.documents[state.lastBounded ?? state.tab];
  const to = state.documents[tab] as Document;
  const next = onTab(state, tab);
  if (scene.endless || to.own || !from?.own || !from.now.board) return next;
  const { board, walls } = from.now;
  const now = { ...to.now, board, walls, ...sidesFor(scene, from.now) };
  return withDocument(next, { now: pick(now, PROBLEM), place: {} }, tab);
}

/** A link's problem, or a pasted one, becomes the user's own in its scene's tab. */
export function openProblem(state: State, attributes: Attributes): State {
  const { name } = sceneFor(attributes);
  const opened = replaced(state.documents[name], { ...attributes, scene: name });
  return withDocument(withVisit(onTab(state, name), name, undefined), { ...opened, own: true });
}

export function openLink(state: State, attributes: Attributes): State {
  const { mistake, scene, piece, ...rest } = pick(attributes, [...PROBLEM, "mistake"]);
  // A mistake with no board of its own stands for its counterexample.
  if (!mistake || Object.keys(rest).some((name) => name !== "search" && name !== "deadline"))
    return openProblem(state, attributes);
  const next = onTab(state, sceneFor(attributes).name);
  const taught = withDocument(next, { telling: pick(attributes, TELLING) }, next.tab);
  return openVisit(taught, next.tab, counterexampleOf(mistake), attributes);
}

function openVisit(state: State, under: string, visit: Visit, attributes: Attributes): State {
  const document = replaced(state.documents[visit.key], attributes);
  return withDocument(withVisit(state, under, visit), document, visit.key);
}

export function openExample(
  state: State,
  key: string,
  attributes: Attributes,
  caption: Visit["caption"],
): State {
  const next = onTab(state, sceneFor(attributes).name);
  return openVisit(next, next.tab, { kind: "example", key, caption }, attributes);
}

export const watchCase = (state: State, visit: Partial<Visit>, attributes: Attributes): State =>
  openVisit(state, JUDGE, { ...visit, kind: "case", key: "case" }, attributes);

/** The visit on screen becomes the tab's own problem. */
export function keepVisit(state: State): State {
  const { now, telling, place } = shownDocument(state);
  return openProblem(state, { ...now, ...telling, ...place });
}

const counterexampleOf = (mistake: string): Visit => ({
  kind: "counterexample",
  key: `counterexample ${mistake}`,
});

/** Runs a mistake, or none, on the board that is there or on the mistake's counterexample. */
export function runMistake(
  state: State,
  mistake: string | undefined,
  counterexample = false,
): State {
  const { panels } = shownDocument(state).telling;
  const under = visitOf(state)?.kind === "counterexample" ? leaveVisit(state) : state;
  const { telling: old, borrowed } = shownDocument(under);
  const predict = mistake ? undefined : old.predict;
  const telling = pick({ ...old, panels, mistake, predict }, TELLING);
  const kept = mistake && mistake === old.mistake ? borrowed : {};
  const next = withDocument(under, { telling, borrowed: kept, place: {} });
  if (!mistake || !counterexample) return next;
  // It is as it was left, so that switching to and fro loses no edit.
  const visit = counterexampleOf(mistake);
  const document = { ...(next.documents[visit.key] ?? documentOf({})), place: {} };
  const taught = withDocument(next, { telling }, next.tab);
  const view = { telling: pick({ mistake, panels }, TELLING) };
  return withDocument(withVisit(taught, next.tab, visit), { ...document, ...view });
}

/** With nothing else to undo, Undo ends a visit, and then a mistake. */
export function go(state: State, direction: Direction): State | undefined {
  if (state.judging) {
    const judge = travel(state.judge, direction);
    return judge && { ...state, judge };
  }
  const document = shownDocument(state);
  const trail = travel(document, direction);
  if (trail) {
    const place = pick(document.place, trail.now.board === document.now.board ? ["camera"] : []);
    return withDocument(state, { ...trail, place, borrowed: {} });
  }
  if (direction === "redo") return undefined;
  if (visitOf(state)?.kind === "counterexample") return runMistake(state, document.telling.mistake);
  if (visitOf(state)) return leaveVisit(state);
  return document.telling.mistake ? runMistake(state, undefined) : undefined;
}

/** The figure has drawn the state, and spelled out what that left open. */
export function settled(state: State, shown: Attributes): State {
  const [visit, document] = [visitOf(state), shownDocument(state)];
  // Under a mistake the figure shows the problem converted, which is not the user's.
  const converted = shown.mistake && visit?.kind !== "counterexample";
  const now = converted ? document.now : pick(shown, PROBLEM);
  // A link that is opened twice is spelled out to the same problem, which is nothing to undo.
  const past = document.past.slice(document.past[0] && sameProblem(document.past[0], now) ? 1 : 0);
  const next = withDocument(state, {
    now,
    past,
    telling: pick(shown, TELLING),
    place: pick(shown, PLACE),
  });
  if (!visit || visit.original) return next;
  return withVisit(next, visit.kind === "case" ? JUDGE : state.tab, { ...visit, original: now });
}

/** The user has changed the figure from one state to another. */
export function edited(state: State, before: Attributes, after: Attributes): State {
  const visit = visitOf(state);
  const view = { telling: pick(after, TELLING), place: pick(after, PLACE) };
  if (sameProblem(before, after)) return withDocument(state, view);
  const document = shownDocument(state);
  if (after.mistake && visit?.kind !== "counterexample") {
    const { problem, borrowed } = unconverted(document, before, after);
    const trail = sameProblem(problem, document.now) ? {} : record(document, problem);
    return withDocument(state, { ...trail, ...view, borrowed, own: true });
  }
  if (after.scene !== before.scene) return openProblem(state, after);
  const next = withDocument(state, {
    ...record(document, pick(after, PROBLEM)),
    ...view,
    own: true,
  });
  if (visit?.kind !== "example" || ownDocument(state).own) return next;
  // With no board to protect, an example that is edited becomes the user's.
  const adopted = withDocument(leaveVisit(next), shownDocument(next));
  return withDocument(adopted, documentOf({}), visit.key);
}

/** Sorts what was changed under a mistake into what the problem has, and what it does not. */
function unconverted(
  { now, borrowed }: Document,
  before: Attributes,
  after: Attributes,
): { problem: Attributes; borrowed: Attributes } {
  const [scene, shownScene] = [sceneNamed(now.scene), sceneNamed(after.scene)];
  const [problem, lent] = [{ ...now }, { ...borrowed }];
  for (const name of PROBLEM.filter((name) => before[name] !== after[name])) {
    const side = (shownScene.sides as AttributeName[]).indexOf(name);
    const ownName = scene.sides[side] ?? name;
    const has = side < 0 ? ["board", "walls", ...scene.options].includes(name) : !!now[ownName];
    if (has) problem[ownName] = after[name];
    else lent[name] = after[name];
  }
  return { problem: pick(problem, PROBLEM), borrowed: lent };
}
