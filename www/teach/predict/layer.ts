// The student marks the next layer. The wasm says which squares are in it, and why.

import { otherSide, type Pair, sameSquare, squareAt } from "../../engine/squares.js";
import { html, nothing } from "../../lit/index.js";
import type { Mark } from "../../picture/marks.js";
import { hobbleMarks } from "../../story/horse.js";
import type { Story } from "../../story/story.js";
import type { Square } from "../../types.js";
import { isLettered } from "../../words/names.js";
import type { Phrase } from "../../words/phrase.js";
import type { Classroom, Walkthrough } from "../classroom.js";
import type { Attempt, LayerWork } from "../work.js";
import {
  action,
  announce,
  derived,
  exerciseStory,
  type Feedback,
  judged,
  neutral,
} from "./exercise.js";
import { report } from "./report.js";

const MOST_DRAWN = 2000;
const MOST_NAMED = 3;

const isBegun = ({ checked, marked }: Attempt): boolean => checked || marked.length > 0;

export function predictLayer(room: Classroom, walkthrough: Walkthrough): Story {
  const { solved, setup, say, own, desk, size, name } = room;
  const [{ search }, { exact }, { swap }] = [solved, setup, own.layer];
  const words = say.predict.layer;
  const isBackward = ({ side }: Attempt) => side === 1 && !!own.backward;
  /** A move between a square and its parent, in the direction that it is made. */
  const jump = (square: Square, parent: Square, attempt: Attempt): Pair<Square> =>
    isBackward(attempt) ? [square, parent] : [parent, square];

  const work = (): LayerWork => desk.work.layer ?? { side: 1, attempts: [] };
  const tallyOf = ({ step, side }: Attempt) => search.counts(step + 1).sides[side];
  const check = (square: Square, { side, step }: Attempt) =>
    search.checkLayer(side, step, exact, ...square);

  function attemptAt(step: number): Attempt | undefined {
    if (step >= walkthrough.end) return undefined;
    const side = swap ? work().side : solved.growingSide(step + 1);
    const begun = work().attempts.find((each) => each.step === step && each.side === side);
    return begun ?? { step, side, marked: [], checked: false };
  }

  /** Which marks are right and, once checked, the squares left out, each with its parent. */
  const grade = derived((attempt: Attempt) => {
    const { side, marked, checked } = attempt;
    const { depth, fresh, standing } = tallyOf(attempt);
    const right = marked.filter((square) => check(square, attempt).kind === "reached");
    const layer = !checked ? [] : exact ? search.reachable(side, depth) : search.layer(side, depth);
    const missed = Array.from(layer.slice(0, MOST_DRAWN + marked.length))
      .map((index) => squareAt(index, size.width))
      .filter((square) => !marked.some((mark) => sameSquare(mark, square)))
      .map((square): [Square, Square] => {
        const found = check(square, attempt);
        return [square, found.kind === "reached" ? found.parent : square];
      });
    const total = exact ? standing : fresh;
    return { right, missed, total, left: total - right.length };
  });

  function explain(square: Square, attempt: Attempt): Phrase {
    const [found, place] = [check(square, attempt), name(square)];
    switch (found.kind) {
      case "wall":
        return say.predict.wall(place);
      case "reached":
        return words.reached(place, name(found.parent), isBackward(attempt));
      case "burning":
        return own.layer.burning?.(place) ?? "";
      case "hobbled": {
        const [from, to] = jump(square, found.parent, attempt);
        return words.hobbled(name(from), name(to), name(found.leg));
      }
      case "already":
        return words.already(place, found.distance);
      case "wrongColour":
        return own.layer.wrongColour(place, tallyOf(attempt).depth);
      case "tooFar": {
        if (isBackward(attempt)) return words.farBack(place);
        const mover = own.movers[attempt.side];
        const leaper = Array.isArray(mover) && `${mover.toSorted()}` !== "0,1";
        return words.far(place, typeof mover === "string" ? mover : leaper ? "leaper" : undefined);
      }
    }
  }

  function feedback(step: number): Feedback {
    const attempt = attemptAt(step);
    if (!attempt) return neutral("");
    const { asked, checked, marked } = attempt;
    if (asked) {
      const reason = explain(asked, attempt);
      return checked
        ? neutral(reason)
        : judged(room, check(asked, attempt).kind === "reached", reason);
    }
    if (!checked) return neutral(words.how);
    const { right, missed, total, left } = grade(attempt);
    if (!left)
      return { verdict: "right", text: words.complete(total, marked.length - right.length) };
    const named = missed.slice(0, isLettered(size) ? MOST_NAMED : 1).map((pair) => pair.map(name));
    return { verdict: "wrong", text: words.missed(left, named, isBackward(attempt)) };
  }

  function save(attempt: Attempt): void {
    const { step, side } = attempt;
    const others = work().attempts.filter((each) => each.step !== step || each.side !== side);
    desk.work = {
      layer: { ...work(), attempts: isBegun(attempt) ? [...others, attempt] : others },
    };
    announce(room, feedback(step).text);
  }

  const tell = ({ step, side }: Attempt) => report(room, `${step} ${side}`, feedback(step));

  function reveal(attempt: Attempt): void {
    save({ ...attempt, checked: true, asked: undefined });
    tell(attempt);
  }

  function pick(square: Square, step: number): void {
    const attempt = attemptAt(step);
    if (!attempt) return;
    desk.pause();
    const known = attempt.checked || attempt.marked.some((mark) => sameSquare(mark, square));
    const marked = known ? attempt.marked : [...attempt.marked, square];
    const next = { ...attempt, marked, asked: square };
    const { right, left } = grade(next);
    if (!known && !left && right.includes(square)) reveal(next);
    else save(next);
    // A right square is only part of an answer, but a wrong one is a wrong answer.
    if (!known && !right.includes(square)) tell(next);
  }

  function question(step: number): Phrase {
    const attempt = attemptAt(step);
    return attempt ? own.layer.ask(attempt.side, tallyOf(attempt).depth) : say.predict.over;
  }

  function controls(step: number): unknown {
    const attempt = attemptAt(step);
    const other = otherSide(work().side);
    const goTo = (next: number) => {
      desk.seek(next);
      announce(room, walkthrough.story.sentence(next), question(next));
    };
    const turnTo = () => {
      desk.work = { layer: { ...work(), side: other } };
      announce(room, question(step));
    };
    const restart = () => {
      desk.work = { layer: { ...work(), attempts: [] } };
      goTo(0);
    };
    const advance =
      attempt && !attempt.checked
        ? action(say.predict.check, () => reveal(attempt))
        : action(words.next, () => goTo(step + 1), !attempt);
    const again = attempt
      ? () => save({ step, side: attempt.side, marked: [], checked: false })
      : restart;
    const untried = !!attempt && !isBegun(attempt);
    return html`${swap ? action(swap[other], turnTo, !attempt) : nothing}${advance}${action(say.predict.again, again, untried)}`;
  }

  function blockedLeg(square: Square, attempt: Attempt): Mark[] {
    const found = check(square, attempt);
    if (found.kind !== "hobbled") return [];
    const [from, to] = jump(square, found.parent, attempt);
    return hobbleMarks(from, found.leg, to);
  }

  function marks(step: number): Mark[] {
    const attempt = attemptAt(step);
    if (!attempt) return [];
    const [{ right, missed }, ink] = [grade(attempt), attempt.side];
    return [
      ...(attempt.asked ? blockedLeg(attempt.asked, attempt) : []),
      ...missed.map(([to, from]): Mark => ({ kind: "move", from, to, ink, faint: true, grown: 1 })),
      ...missed.map(([square]): Mark => ({ kind: "choice", square, sign: "missed", ink })),
      ...attempt.marked.map(
        (square): Mark =>
          right.includes(square)
            ? { kind: "choice", square, sign: "right", ink }
            : { kind: "choice", square, sign: "blocked", ink: "alarm" },
      ),
    ];
  }

  function remark(square: Square, step: number): Phrase | undefined {
    const attempt = attemptAt(step);
    const known = attempt?.checked || attempt?.marked.some((mark) => sameSquare(mark, square));
    return attempt && known ? explain(square, attempt) : undefined;
  }

  return exerciseStory(room, walkthrough, { question, controls, pick, feedback, marks, remark });
}
