// The `answer` event, for a course page that listens.

import { PROBLEM } from "../../attributes.js";
import type { Classroom, Desk } from "../classroom.js";
import type { Feedback } from "./exercise.js";

/** For each figure: its problem, and the wrong answers so far to each question about that. */
const ledgers = new WeakMap<Desk, { problem: string; misses: Map<string, number> }>();

/** Only an answer that was judged counts. Its `tries` start over once it is right. */
export function report({ desk, setup }: Classroom, question: string, { verdict }: Feedback): void {
  if (verdict === "neutral") return;
  const [kind, right] = [setup.predict, verdict === "right"];
  const problem = JSON.stringify([
    kind,
    setup.exact,
    PROBLEM.map((name) => setup.attributes[name]),
  ]);
  const known = ledgers.get(desk);
  const { misses } = known?.problem === problem ? known : { misses: new Map<string, number>() };
  const tries = (misses.get(question) ?? 0) + 1;
  ledgers.set(desk, { problem, misses: misses.set(question, right ? 0 : tries) });
  desk.host.emit(
    new CustomEvent("answer", { detail: { kind, right, tries }, bubbles: true, composed: true }),
  );
}
