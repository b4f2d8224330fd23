// Running a mistake: on the board that is there, or on its counterexample.

import { makingRoom } from "../../settings/clashes.js";
import { readSettings } from "../../settings/read.js";
import {
  type Attributes,
  type Mistake,
  pick,
  TELLING,
  writeSettings,
} from "../../settings/schema.js";
import {
  type Document,
  type Snapshot,
  shownSnapshot,
  snapshotOf,
  withSnapshot,
} from "./document.js";
import { goHome, leaveVisit, openVisit } from "./opening.js";
import { withAnswersBack } from "./position.js";

/** The tools that stay on, whichever board a mistake runs on. */
const toolsIn = ({ panels, code, parents, view }: Attributes): Attributes => ({
  panels,
  code,
  parents,
  ...(view === "tree" && { view }),
});

/** Runs a mistake, or none, on the board under any counterexample. A question waits for its end. */
export function runMistake(document: Document, mistake: Mistake | undefined): Document {
  const shown = shownSnapshot(document);
  const under = shown.visit?.kind === "counterexample" ? leaveVisit(document) : document;
  const { made, view: old } = shownSnapshot(under);
  const { step, camera, work, ...running } = old;
  // What the same mistake has borrowed stays with it.
  const kept = mistake && mistake === old.mistake ? running : pick(old, TELLING);
  const view = pick({ ...kept, ...toolsIn(shown.view), mistake });
  if (mistake) return withSnapshot(under, { view });

  // More tools go with a mistake's own search than with the problem's.
  const telling = readSettings(view);
  const fitting = { ...telling, ...makingRoom(telling, readSettings(made)) };
  return withAnswersBack(withSnapshot(under, { view: writeSettings(pick(fitting, TELLING)) }));
}

/** A counterexample is as it was left, so that switching to and fro loses no edit. */
export function openCounterexample(
  document: Document,
  mistake: Mistake,
  attributes?: Attributes,
): Document {
  const tools = toolsIn(shownSnapshot(document).view);
  const running = runMistake(document, mistake);
  const { now, past } = running.histories[running.tab];
  const isThisOne = ({ visit }: Snapshot) =>
    visit?.kind === "counterexample" && visit.name === mistake;
  const earlier = attributes ? undefined : [now, ...past].find(isThisOne);
  const fresh = snapshotOf(attributes ?? { ...tools, mistake });
  const snapshot = earlier ? { ...earlier, view: fresh.view } : fresh;
  return openVisit(running, running.tab, { kind: "counterexample", name: mistake }, snapshot);
}

/** Runs the mistake that is on screen on the user's own board instead. */
export function mistakeAtHome(document: Document, mistake: Mistake): Document {
  const { visit, view } = shownSnapshot(document);
  if (visit?.kind !== "example") return runMistake(document, mistake);
  const home = goHome(document);
  const withItsTools = withSnapshot(home, {
    view: pick({ ...shownSnapshot(home).view, ...toolsIn(view) }),
  });
  return runMistake(withItsTools, mistake);
}
