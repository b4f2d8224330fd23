// The student marks the next layer. The wasm says which squares are in it, and why.

import { hasShortNames } from "../../board/names.js";
import { otherSide, type Pair, sameSquare, squareAt } from "../../board/squares.js";
import type { Mark } from "../../picture/marks.js";
import type { Button, Feedback, Prompt } from "../../story/frame.js";
import { hobbleMarks } from "../../story/horse.js";
import type { Square } from "../../types.js";
import type { Phrase } from "../../words/phrase.js";
import type { Context, Timeline } from "../context.js";
import type { Attempt, LayerWork } from "../work.js";
import { announce, derived, type Exercise, judged, neutral, report } from "./exercise.js";

const MOST_DRAWN = 2000;
const MOST_NAMED = 3;

const isBegun = ({ checked, marked }: Attempt): boolean => checked || marked.length > 0;

export function predictLayer(context: Context, timeline: Timeline): Exercise {
  const { solved, scene, player, layout, name, exact } = context;
  const { search } = solved;
  const { swap } = scene.layer;
  const common = context.words.teaching.predict;
  const say = common.layer;
  const isBackward = ({ side }: Attempt) => side === 1 && !!scene.backward;
  /** A move between a square and its parent, in the direction that it is made. */
  const jump = (square: Square, parent: Square, attempt: Attempt): Pair<Square> =>
    isBackward(attempt) ? [square, parent] : [parent, square];

  const work = (): LayerWork => player.work.layer ?? { side: 1, attempts: [] };
  const tallyOf = ({ step, side }: Attempt) => search.counts(step + 1).sides[side];
  const check = (square: Square, { side, step }: Attempt) =>
    search.checkLayer(side, step, exact, ...square);

  function attemptAt(step: number): Attempt | undefined {
    if (step >= timeline.end) return undefined;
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
      .map((index) => squareAt(index, layout.width))
      .filter((square) => !marked.some((mark) => sameSquare(mark, square)))
      .map((square): [Square, Square] => {
        const found = check(square, attempt);
        return [square, found.kind === "reached" ? found.parent : square];
      });
    const total = exact ? standing : fresh;
    return { right, missed, total, left: total - right.length };
  });

  function explain(square: Square, attempt: Attempt): Phrase {
    const found = check(square, attempt);
    const named = name(square);
    switch (found.kind) {
      case "wall":
        return common.wall(named);
      case "reached":
        return say.reached(named, name(found.parent), isBackward(attempt));
      case "burning":
        return scene.layer.burning?.(named) ?? "";
      case "hobbled": {
        const [from, to] = jump(square, found.parent, attempt);
        return say.hobbled(name(from), name(to), name(found.leg));
      }
      case "already":
        return say.already(named, found.distance);
      case "wrongColour":
        return scene.layer.wrongColour(named, tallyOf(attempt).depth);
      case "tooFar": {
        if (isBackward(attempt)) return say.farBack(named);
        const mover = scene.movers[attempt.side];
        const leaper = Array.isArray(mover) && `${mover.toSorted()}` !== "0,1";
        return say.far(named, typeof mover === "string" ? mover : leaper ? "leaper" : undefined);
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
        : judged(context, check(asked, attempt).kind === "reached", reason);
    }
    if (!checked) return neutral(say.how);
    const { right, missed, total, left } = grade(attempt);
    if (!left) return { verdict: "right", text: say.complete(total, marked.length - right.length) };
    const named = missed
      .slice(0, hasShortNames(layout) ? MOST_NAMED : 1)
      .map((pair) => pair.map(name));
    return { verdict: "wrong", text: say.missed(left, named, isBackward(attempt)) };
  }

  function save(attempt: Attempt): void {
    const { step, side } = attempt;
    const others = work().attempts.filter((each) => each.step !== step || each.side !== side);
    player.work = {
      layer: { ...work(), attempts: isBegun(attempt) ? [...others, attempt] : others },
    };
    announce(context, feedback(step).text);
  }

  const tell = ({ step, side }: Attempt) => report(context, `${step} ${side}`, feedback(step));

  function reveal(attempt: Attempt): void {
    save({ ...attempt, checked: true, asked: undefined });
    tell(attempt);
  }

  function pick(square: Square, step: number): void {
    const attempt = attemptAt(step);
    if (!attempt) return;
    player.pause();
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
    return attempt ? scene.layer.ask(attempt.side, tallyOf(attempt).depth) : common.over;
  }

  function buttons(step: number): Button[] {
    const attempt = attemptAt(step);
    const other = otherSide(work().side);
    const goTo = (next: number) => {
      player.seek(next);
      announce(context, timeline.frame(next, 1).sentence, question(next));
    };
    const turnTo = () => {
      player.work = { layer: { ...work(), side: other } };
      announce(context, question(step));
    };
    const restart = () => {
      player.work = { layer: { ...work(), attempts: [] } };
      goTo(0);
    };
    const advance =
      attempt && !attempt.checked
        ? { label: common.check, press: () => reveal(attempt) }
        : { label: say.next, press: () => goTo(step + 1), idle: !attempt };
    const again = {
      label: common.again,
      press: attempt
        ? () => save({ step, side: attempt.side, marked: [], checked: false })
        : restart,
      idle: !!attempt && !isBegun(attempt),
    };
    return swap
      ? [{ label: swap[other], press: turnTo, idle: !attempt }, advance, again]
      : [advance, again];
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
    const { right, missed } = grade(attempt);
    const ink = attempt.side;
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

  const prompt = (step: number): Prompt => ({
    question: question(step),
    feedback: feedback(step),
    buttons: buttons(step),
  });
  return { prompt, pick, marks, remark };
}
