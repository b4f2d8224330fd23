// Lining up a program's output with the right one.

import type { CheckerWords } from "../../words/en/checker.js";
import type { Answers } from "./answers.js";

export interface Comparison {
  /** The program's answer to each case, where it gave one. */
  theirs: (string | undefined)[];
  differing: number[];
  /** The cases that have a right answer to compare with. */
  compared: number;
  /** Whether the input has an error that ended its reading. */
  stopped: boolean;
  extra: number;
  /** Whether the text is also the same, but for blank lines and spaces at the ends of lines. */
  sameLayout: boolean;
}

const TITLE = /^\s*(sample output|output|样例输出|输出样例)[^\n]*\n/i;

const lines = (text: string): string =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .join("\n");

function answersIn(text: string): (string | undefined)[] {
  const [, ...labelled] = text.split(/case\s*(?:#\s*)?(\d{1,8})\s*:?/i);
  if (!labelled.length) return text.match(/oh, *no!|\S+/gi) ?? [];
  // By their labels, so that one skipped case does not shift all the others.
  const answers: (string | undefined)[] = [];
  const first = labelled[0] === "0" ? 0 : 1;
  for (let position = 0; position < labelled.length; position += 2) {
    const index = Math.min(Number(labelled[position]) - first, labelled.length * 2);
    answers[answers[index] === undefined ? index : answers.length] =
      labelled[position + 1]?.trim() || undefined;
  }
  return answers;
}

export function compare(answers: Answers, output: string): Comparison {
  const text = output.replace(/\r\n?/g, "\n").replaceAll("\x1a", "").replace(TITLE, "");
  const theirs = answersIn(text);
  const differing: number[] = [];
  let compared = 0;
  for (let index = 0; index < answers.count; index++) {
    const right = answers.answer(index);
    // An invalid case has no right answer to differ from.
    if (right === undefined) continue;
    compared++;
    if (theirs[index] !== right) differing.push(index);
  }
  // Where the input cannot be read to its end, nobody knows how many answers are due.
  const stopped = answers.errorCount > answers.count - compared;
  const extra = stopped ? 0 : theirs.slice(answers.count).filter(Boolean).length;
  return {
    theirs,
    differing,
    compared,
    stopped,
    extra,
    sameLayout: answers.errorCount > 0 || lines(text) === lines(answers.output),
  };
}

export function verdict(
  { count, done }: Answers,
  comparison: Comparison | undefined,
  say: CheckerWords["judge"],
): string {
  if (!comparison) return (done ? say.answered : say.working)(count);
  const { differing, compared, stopped, extra, sameLayout } = comparison;
  if (!compared) return say.noneCompared;
  const whole = compared === count && !stopped;
  const agreement = whole ? say.agree(count) : say.agreeSoFar(compared);
  const result = differing.length ? say.differ(differing.length, compared) : agreement;
  const layout = differing.length || sameLayout ? "" : say.layoutDiffers;
  const unknown = stopped ? say.restUnknown : say.invalidSkipped;
  return result + (whole ? "" : unknown) + (extra ? say.extra(extra) : layout);
}
