// What the user can do to the page's state. None of it drops their work without a way back.

import { type Attributes, MARKED, PLACE, sameMarked, TELLING } from "../../attributes.js";
import { placeNames, sceneFor, sceneNamed, sidesFor } from "../../scenes/registry.js";
import { reconciled } from "../../story/clashes.js";
import { recalled } from "./answers.js";
import { checkOn, openTableLink, recorded, travelChecked } from "./checking.js";
import {
  type Document,
  documentOf,
  homeOf,
  isChecking,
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
  const fresh = documentOf(pick(attributes, MARKED), attributes);
  if (!old?.own) return fresh;
  const { past, future } = sameMarked(old.now, fresh.now) ? old : record(old, fresh.now);
  return { ...fresh, own: true, past, future };
}

const onTab = (state: State, tab: string): State => ({
  ...state,
  tab,
  judging: false,
  home: homeOf(state),
});

const leaveVisit = (state: State): State =>
  withVisit(state, state.judging ? JUDGE : state.tab, undefined);

/** Notes an edited visit that is no longer on screen, so that Undo can bring it back. */
function ending(before: State, next: State): State {
  const visit = visitOf(before);
  if (!visit || before.judging || !shownDocument(before).own || visitOf(next)?.key === visit.key)
    return next;
  return { ...next, ended: { tab: before.tab, visit, after: shownDocument(next).now } };
}

/** From a visit to the user's own board, which may be in the tab that they came from. */
export function goHome(state: State): State {
  const left = leaveVisit(state);
  const home = ownDocument(state).own ? undefined : state.home;
  return ending(state, home ? leaveVisit(onTab(left, home)) : left);
}

/** A tab that has no work of its own takes the user's latest board along. Its own tab ends a visit. */
export function openTab(state: State, tab: string): State {
  const again = !state.judging && state.tab === tab;
  const next = again ? leaveVisit(state) : onTab(state, tab);
  const [scene, to, from] = [sceneNamed(tab), ownDocument(next), next.documents[next.home ?? ""]];
  const { board, axes, walls, piece, moves } = from?.now ?? {};
  // A maze is another maze to a piece that jumps its walls.
  const mover =
    scene.options.includes("piece") && (piece || moves) ? { piece, moves } : { moves: undefined };
  const carried = { board, axes, walls, ...mover, ...sidesFor(scene, from?.now ?? {}) };
  const now = pick({ ...to.now, marks: undefined, ...carried }, MARKED);
  const carries = board && !scene.endless && !to.own && !sameMarked(now, to.now);
  const opened = carries ? withDocument(next, { now, place: {} }, tab) : next;
  return again ? ending(state, opened) : opened;
}

/** A link's problem, or a pasted one, becomes the user's own in its scene's tab. */
export function openProblem(state: State, attributes: Attributes): State {
  const { name } = sceneFor(attributes);
  const under = ending(state, withVisit(onTab(state, name), name, undefined));
  const old = ownDocument(under);
  // What has been on screen can be undone to, even if it was only carried there.
  const seen = { ...old, own: old.own || "step" in old.place };
  const opened = replaced(seen, { ...attributes, scene: attributes.scene || name });
  return withDocument(under, { ...opened, own: true });
}

/** A grid from the preview. Undo takes it back even where its tab had shown nothing yet. */
export function acceptGrid(state: State, attributes: Attributes): State {
  if (isChecking(state)) return checkOn(state, attributes);
  const { name } = sceneFor(attributes);
  const wasOwn = !!state.documents[name]?.own;
  const opened = openProblem(withDocument(state, { own: true }, name), attributes);
  const brought = { from: state.tab, problem: shownDocument(opened).now, wasOwn };
  const crossed = name !== state.tab && shownDocument(opened).past !== state.documents[name]?.past;
  return { ...opened, home: homeOf(state), brought: crossed ? brought : undefined };
}

/** Undo or Redo across the change of tab that a grid brought with it, if that is the next step. */
function crossBack(state: State, direction: Direction): State | undefined {
  const { brought } = state;
  if (!brought || !!brought.undone !== (direction === "redo")) return undefined;
  const { name } = sceneFor(brought.problem);
  const [document, undone] = [state.documents[name] as Document, direction === "undo"];
  const trail = travel(document, direction);
  const here = undone ? shownDocument(state) === document : state.tab === brought.from;
  if (!trail || !here || !sameMarked((undone ? document : trail).now, brought.problem))
    return undefined;
  const changes = { ...trail, own: !undone || brought.wasOwn, place: {}, borrowed: {} };
  const next = withDocument({ ...state, brought: { ...brought, undone } }, changes, name);
  return undone ? onTab(next, brought.from) : leaveVisit(onTab(next, name));
}

export function openLink(state: State, attributes: Attributes): State {
  if (attributes.table) return openTableLink(state, attributes);
  const { mistake, scene, piece, moves, axes, ...rest } = pick(attributes, [...MARKED, "mistake"]);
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
  words?: Pick<Visit, "caption" | "view">,
): State {
  const next = onTab(state, sceneFor(attributes).name);
  return ending(state, openVisit(next, next.tab, { kind: "example", key, ...words }, attributes));
}

export const watchCase = (state: State, visit: Partial<Visit>, attributes: Attributes): State =>
  openVisit(state, JUDGE, { ...visit, kind: "case", key: "case" }, attributes);

/** The visit on screen becomes the tab's own problem. */
export function keepVisit(state: State): State {
  const { now, telling, place } = shownDocument(state);
  const { mistake, ...plain } = telling;
  return { ...openProblem(state, { ...now, ...plain, ...place }), ended: undefined };
}

const counterexampleOf = (mistake: string): Visit => ({
  kind: "counterexample",
  key: `counterexample ${mistake}`,
});

/** Runs the mistake that is on screen on the user's own board instead. */
export const mistakeAtHome = (state: State): State =>
  runMistake(
    visitOf(state)?.kind === "example" ? goHome(runMistake(state, undefined)) : state,
    shownDocument(state).telling.mistake,
  );

/** Runs a mistake, or none, on the board that is there or on the mistake's counterexample. */
export function runMistake(
  state: State,
  mistake: string | undefined,
  counterexample = false,
): State {
  const { panels, code, parents, view: seen } = shownDocument(state).telling;
  const tools = { panels, code, parents, ...(seen === "tree" && { view: seen }) };
  const under = visitOf(state)?.kind === "counterexample" ? leaveVisit(state) : state;
  const { telling: old, borrowed } = shownDocument(under);
  const predict = mistake ? undefined : old.predict;
  const telling = pick({ ...old, ...tools, mistake, predict }, TELLING);
  const kept = mistake && mistake === old.mistake ? borrowed : {};
  // A mistake runs its own search, beside which more is allowed than beside the problem's.
  const { now } = shownDocument(under);
  const fitting = pick({ ...telling, ...reconciled(telling, now) }, TELLING);
  const next = withDocument(under, { telling: fitting, borrowed: kept, place: {} });
  if (!mistake || !counterexample) return next;
  // It is as it was left, so that switching to and fro loses no edit.
  const visit = counterexampleOf(mistake);
  const document = { ...(next.documents[visit.key] ?? documentOf({})), place: {} };
  const taught = withDocument(next, { telling }, next.tab);
  const view = { telling: pick({ mistake, ...tools }, TELLING) };
  return withDocument(withVisit(taught, next.tab, visit), { ...document, ...view });
}

/** Back to the visit that has ended, from the problem that took its place. */
function resumeVisit(state: State, direction: Direction): State | undefined {
  const { ended } = state;
  if (!ended || !!ended.undone !== (direction === "redo")) return undefined;
  if (!sameMarked(ended.after, shownDocument(state).now)) return undefined;
  const back = onTab(leaveVisit(state), ended.tab);
  return withVisit({ ...back, ended: undefined }, ended.tab, ended.visit);
}

/** With nothing else to undo, Undo ends a visit, and then a mistake. */
export function go(state: State, direction: Direction): State | undefined {
  if (isChecking(state)) return travelChecked(state, direction);
  if (state.judging) {
    const judge = travel(state.judge, direction);
    return judge && { ...state, judge };
  }
  const crossed = crossBack(state, direction);
  if (crossed) return crossed;
  const [visit, document] = [visitOf(state), shownDocument(state)];
  const resumed = resumeVisit(state, direction);
  if (resumed && direction === "undo") return resumed;
  const trail = travel(document, direction);
  if (trail) {
    const place = pick(document.place, trail.now.board === document.now.board ? ["camera"] : []);
    return recalled(withDocument(state, { ...trail, place, borrowed: {} }));
  }
  // The board's own Redo comes first, or a visit could stand in its way for good.
  if (direction === "redo") return resumed;
  if (visit?.kind === "counterexample") return runMistake(state, document.telling.mistake);
  if (visit) {
    const home = goHome(state);
    const after = shownDocument(home).now;
    return { ...home, ended: { tab: state.tab, visit, after, undone: true } };
  }
  return document.telling.mistake ? runMistake(state, undefined) : undefined;
}

/** The figure has drawn the state, and spelled out what that left open. */
export function settled(state: State, shown: Attributes): State {
  const [visit, document] = [visitOf(state), shownDocument(state)];
  // Under a mistake the figure shows the problem converted, which is not the user's.
  const converted = shown.mistake && visit?.kind !== "counterexample";
  const now = converted ? document.now : pick(shown, MARKED);
  // A link that is opened twice is spelled out to the same problem, which is nothing to undo.
  const past = document.past.slice(document.past[0] && sameMarked(document.past[0], now) ? 1 : 0);
  const { ended } = state;
  const spelled = ended && sameMarked(ended.after, document.now) ? { ...ended, after: now } : ended;
  const next = withDocument(
    { ...state, ended: spelled },
    {
      now,
      past,
      telling: pick(shown, TELLING),
      place: pick(shown, PLACE),
    },
  );
  if (!visit || visit.original) return next;
  return withVisit(next, visit.kind === "case" ? JUDGE : state.tab, { ...visit, original: now });
}

/** The user has changed the figure from one state to another. */
export function edited(old: State, before: Attributes, after: Attributes): State {
  const visit = visitOf(old);
  const view = { telling: pick(after, TELLING), place: pick(after, PLACE) };
  if (sameMarked(before, after)) return withDocument(old, view);
  if (isChecking(old))
    return withDocument(recorded(old), { now: pick(after, MARKED), ...view, own: true });
  const state = old.brought?.undone ? { ...old, brought: undefined } : old;
  const document = shownDocument(state);
  if (after.mistake && visit?.kind !== "counterexample") {
    const { problem, borrowed } = unconverted(document, before, after);
    const trail = sameMarked(problem, document.now) ? {} : record(document, problem);
    return withDocument(state, { ...trail, ...view, borrowed, own: true });
  }
  if (after.scene !== before.scene) return openProblem(state, after);
  const next = withDocument(state, {
    ...record(document, pick(after, MARKED)),
    ...view,
    own: true,
  });
  if (visit?.kind !== "example" || homeOf(state) || ownDocument(state).own) return next;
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
  for (const name of MARKED.filter((name) => before[name] !== after[name])) {
    const side = placeNames(shownScene).indexOf(name);
    const ownName = placeNames(scene)[side] ?? name;
    const has =
      side < 0
        ? ["board", "axes", "walls", "marks", ...scene.options].includes(name)
        : !!now[ownName];
    if (has) problem[ownName] = after[name];
    else lent[name] = after[name];
  }
  return { problem: pick(problem, MARKED), borrowed: lent };
}
