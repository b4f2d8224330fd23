// Lining up a program's output with the right one.

import type { LongWork } from "../../engine/long-work.js";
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

const LABEL = /case\s*(?:#\s*)?(\d{1,8})\s*:?/gi;
const ANSWER = /oh, *no!|\S+/gi;
/** Without the spaces at its ends. */
const LINE = /\S(?:[^\n]*\S)?/g;

/** Looking at the clock costs more than one case does. */
const isPause = (count: number): boolean => count % 1024 === 1023;

function* haveSameLines(one: string, other: string): LongWork<boolean> {
  const others = other.matchAll(LINE);
  let count = 0;
  for (const [line] of one.matchAll(LINE)) {
    if (line !== others.next().value?.[0]) return false;
    if (isPause(count++)) yield;
  }
  return !!others.next().done;
}

/** Each label's number, and the text from it to the next. */
function* labelledIn(text: string): LongWork<{ numbers: number[]; texts: string[] }> {
  const numbers: number[] = [];
  const texts: string[] = [];
  let end = 0;
  for (const { 0: label, 1: digits, index } of text.matchAll(LABEL)) {
    if (numbers.length) texts.push(text.slice(end, index).trim());
    end = index + label.length;
    if (isPause(numbers.push(Number(digits)))) yield;
  }
  texts.push(text.slice(end).trim());
  return { numbers, texts };
}

function* answersIn(text: string): LongWork<(string | undefined)[]> {
  const answers: (string | undefined)[] = [];
  const { numbers, texts } = yield* labelledIn(text);
  if (!numbers.length) {
    for (const [answer] of text.matchAll(ANSWER)) if (isPause(answers.push(answer))) yield;
    return answers;
  }
  // By their labels, so that one skipped case does not shift all the others.
  const first = text.matchAll(LABEL).next().value?.[1] === "0" ? 0 : 1;
  for (const [position, number] of numbers.entries()) {
    const index = Math.min(number - first, numbers.length * 4);
    answers[answers[index] === undefined ? index : answers.length] = texts[position] || undefined;
    if (isPause(position)) yield;
  }
  return answers;
}

export function* compare(answers: Answers, output: string): LongWork<Comparison> {
  const text = output.replace(/\r\n?/g, "\n").replaceAll("\x1a", "").replace(TITLE, "");
  const theirs = yield* answersIn(text);
  const differing: number[] = [];
  let compared = 0;
  for (let index = 0; index < answers.count; index++) {
    if (isPause(index)) yield;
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
    sameLayout: answers.errorCount > 0 || (yield* haveSameLines(text, answers.output)),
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
