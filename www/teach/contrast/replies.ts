// Why a square is, or is not, the next that a stack or a heap gives.

import type { Contrast } from "../../board/searches.js";
import { sameSquare, squareAt } from "../../board/squares.js";
import type { Square } from "../../types.js";
import type { Phrase } from "../../words/phrase.js";
import type { Context } from "../context.js";
import type { Traced } from "../traced.js";

/** About the turn after a step. The square is open. */
export interface Replies {
  how: Phrase;
  why(square: Square, step: number): Phrase;
  whyNot(square: Square, step: number): Phrase;
}

export function contrastReplies(
  { name, layout, words: { races } }: Context,
  traced: Traced,
  search: Contrast,
): Replies {
  const words = races.predict;
  const { trace } = traced;
  if (search !== "depth-first") {
    return {
      how: words.how,
      why: (square) => words.cheapest(name(square)),
      whyNot(square, step) {
        const { indices, distances, estimates } = traced.queues(step)[0];
        const index = indices.indexOf(square[1] * layout.width + square[0]);
        const rank = (at: number) => (distances[at] ?? 0) + (estimates[at] ?? 0);
        if (index < 0)
          return (trace.takenAt(step, 0, ...square) ? words.taken : words.unreached)(name(square));
        return rank(index) > rank(0)
          ? words.dearer(name(square), rank(index), rank(0))
          : words.tied(name(square), search === "a-star");
      },
    };
  }

  /** The square that the next one is entered from, unless that is a start. */
  const parent = (step: number): Square | undefined =>
    traced.turn(step + 1)?.distance
      ? squareAt(traced.queues(step + 1)[0].indices.at(-2) ?? 0, layout.width)
      : undefined;
  return {
    how: words.how,
    why(square, step) {
      const from = parent(step);
      return from ? words.first(name(square), name(from)) : words.start(name(square));
    },
    whyNot(square, step) {
      const from = parent(step);
      const named = name(square);
      if (trace.takenAt(step, 0, ...square)) return words.visited(named);
      if (!from) return words.startFirst(named);
      const { moves = [] } = traced.turn(trace.takenAt(step, 0, ...from) ?? 0) ?? {};
      const isMove = moves.some(([to, verdict]) => verdict !== "blocked" && sameSquare(to, square));
      return (isMove ? words.later : words.elsewhere)(named, name(from));
    },
  };
}
