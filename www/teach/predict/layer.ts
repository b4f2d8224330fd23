// The student marks the next layer. The wasm says which squares are in it; this only explains.

import { html, nothing } from "lit-html";
import { lineColour } from "../../draw/routes.js";
import { type SideIndex, squareAt } from "../../engine/records.js";
import type { Scene } from "../../scenes/scene.js";
import type { Piece, Square } from "../../types.js";
import { isLettered } from "../../words/names.js";
import type { Phrase } from "../../words/phrase.js";
import { lookAt, roundPainter } from "../look.js";
import { alarmColour, drawMove, markSquare } from "../marks.js";
import { movesOf, switchesColour } from "../piece.js";
import { otherSide } from "../recording.js";
import { type Classroom, growingSide, type Story, tallies } from "../story.js";
import { action, announce, exerciseScene, type Feedback, neutral } from "./exercise.js";

const MOST_DRAWN = 2000;
const MOST_NAMED = 3;

/** The student's work on one layer. */
interface Attempt {
  step: number;
  side: SideIndex;
  /** The moves that reach the layer. */
  depth: number;
  size: number;
  /** By index: whether each marked square was right. */
  marks: Map<number, boolean>;
  /** Once the answer is shown: squares left out, each with a square that it is a move from. */
  missed?: [Square, Square][];
  feedback?: Feedback;
}

export function predictLayer(room: Classroom, story: Story): Scene {
  const { run, setup, say, player, board, name, sides } = room;
  const { exact } = setup;
  const rescue = room.search === "rescue";
  const words = say.predict.layer;
  const paint = roundPainter(run, exact);
  const attempts = new Map<string, Attempt>();
  let chosen: SideIndex = 1;

  const indexOf = ([x, y]: Square) => y * board.width + x;
  const pieceOf = (side: SideIndex): Piece => (rescue ? (side ? "knight" : "king") : setup.piece);
  const count = ({ marks }: Attempt, right: boolean) =>
    [...marks.values()].filter((mark) => mark === right).length;

  function attemptAt(step: number): Attempt | undefined {
    if (step >= story.end) return undefined;
    const side = rescue ? chosen : growingSide(run, step + 1);
    const { depth, fresh, standing } = tallies(run, step + 1)[side];
    const key = `${step} ${side}`;
    const attempt = attempts.get(key) ?? {
      step,
      side,
      depth,
      size: exact ? standing : fresh,
      marks: new Map(),
    };
    attempts.set(key, attempt);
    return attempt;
  }

  /** Whether a square is in a side's newest layer after a round. */
  function inFront(square: Square, side: SideIndex, round: number): boolean {
    const [x, y] = square;
    if (x < 0 || y < 0 || x >= board.width || y >= board.height) return false;
    const distance = lookAt(paint, round, square).distances[side];
    return exact ? distance !== undefined : distance === tallies(run, round)[side].depth;
  }

  function origin([x, y]: Square, { side, step }: Attempt): Square {
    const around = movesOf(pieceOf(side)).map(([dx, dy]): Square => [x + dx, y + dy]);
    return around.find((square) => inFront(square, side, step)) ?? [x, y];
  }

  function explain(square: Square, attempt: Attempt): Phrase {
    const { side, step, depth } = attempt;
    const [piece, place] = [pieceOf(side), name(square)];
    if (!setup.grid?.isOpen(...square)) return say.predict.wall(place);
    if (inFront(square, side, step + 1)) return words.reached(place, name(origin(square, attempt)));
    const earlier = lookAt(paint, step, square).distances[side];
    if (earlier !== undefined && !exact) return words.already(place, earlier);
    const [x, y] = setup.ends[side] ?? square;
    if (switchesColour(piece) && (square[0] + square[1] + x + y + depth) % 2)
      return words.colour(place, depth % 2 === 1, rescue);
    return words.far(place, typeof piece === "string" ? piece : "leaper");
  }

  function reply(attempt: Attempt, feedback: Feedback): void {
    attempt.feedback = feedback;
    announce(room, feedback.text);
  }

  function pick(square: Square, step: number): void {
    const attempt = attemptAt(step);
    if (!attempt) return;
    player.pause();
    const reason = explain(square, attempt);
    const right = inFront(square, attempt.side, step + 1);
    const text = (right ? say.predict.yes : say.predict.no) + reason;
    if (!attempt.missed) attempt.marks.set(indexOf(square), right);
    if (attempt.missed) reply(attempt, neutral(reason));
    else if (right && count(attempt, true) === attempt.size) check(attempt);
    else reply(attempt, { verdict: right ? "right" : "wrong", text });
  }

  function check(attempt: Attempt): void {
    const { side, depth, size, marks } = attempt;
    const label = (rescue ? ["king", "knight"] : ["from", "to"])[side];
    const layer = exact ? run.reachable(label, depth) : run.layer(label, depth);
    attempt.missed = Array.from(layer.subarray(0, MOST_DRAWN + marks.size))
      .filter((index) => !marks.has(index))
      .map((index) => squareAt(index, board.width))
      .map((square) => [square, origin(square, attempt)]);
    const left = size - count(attempt, true);
    const named = attempt.missed
      .slice(0, isLettered(board) ? MOST_NAMED : 1)
      .map((pair) => pair.map(name));
    reply(
      attempt,
      left
        ? { verdict: "wrong", text: words.missed(left, named) }
        : { verdict: "right", text: words.complete(size, count(attempt, false)) },
    );
  }

  function question(step: number): Phrase {
    const attempt = attemptAt(step);
    if (!attempt) return say.predict.over;
    const ask = exact ? words.askExact : rescue ? words.askTick : words.ask;
    return ask(sides[attempt.side], attempt.depth);
  }

  function controls(step: number): unknown {
    const attempt = attemptAt(step);
    const goTo = (next: number) => {
      player.seek(next);
      announce(room, story.scene.sentence(next), question(next));
    };
    const swap = () => {
      chosen = otherSide(chosen);
      announce(room, question(step));
    };
    const restart = () => {
      attempts.clear();
      goTo(0);
    };
    const [label, act] = !attempt
      ? [say.predict.again, restart]
      : attempt.missed
        ? [words.next, () => goTo(step + 1)]
        : [say.predict.check, () => check(attempt)];
    return html`${rescue ? action(words.swap[otherSide(chosen)], swap, !attempt) : nothing}${action(label, act)}`;
  }

  return exerciseScene(room, story, {
    question,
    controls,
    pick,
    feedback(step) {
      const attempt = attemptAt(step);
      return attempt?.feedback ?? neutral(attempt ? words.how : "");
    },
    remark(square, step) {
      const attempt = attemptAt(step);
      const known = attempt && (attempt.missed || attempt.marks.has(indexOf(square)));
      return known ? explain(square, attempt) : undefined;
    },
    draw(frame) {
      const attempt = attemptAt(frame.step);
      if (!attempt) return;
      const colour = lineColour(frame, attempt.side);
      for (const [square, from] of attempt.missed ?? [])
        drawMove(frame, from, square, colour, true);
      for (const [square] of attempt.missed ?? []) markSquare(frame, square, "missed", colour);
      for (const [index, right] of attempt.marks) {
        const square = squareAt(index, board.width);
        markSquare(frame, square, right ? "right" : "blocked", right ? colour : alarmColour(frame));
      }
    },
  });
}
