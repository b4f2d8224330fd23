// An escape that is lost by a hair: the fire wins a square that both reach on the same move.

import type { Solved } from "../../engine/solved.js";
import type { Board } from "../../generated/engine.js";
import type { Square } from "../../types.js";

function borderOf(board: Board): Square[] {
  const right = board.width() - 1;
  const top = board.height() - 1;
  const squares: Square[] = [];
  for (let x = 0; x <= right; x++) squares.push([x, 0], [x, top]);
  for (let y = 1; y < top; y++) squares.push([0, y], [right, y]);
  return squares;
}

/** A way out that the runner would have reached just as the fire did. */
export function tiedExit(
  { search, summary }: Solved,
  board: Board,
  exits: Square[],
): { square: Square; move: number } | undefined {
  for (const square of exits.length ? exits : borderOf(board)) {
    const move = search.stateAt(summary.rounds, false, ...square).presences[1]?.distance;
    if (move && search.checkLayer(0, move - 1, false, ...square).kind === "burning")
      return { square, move };
  }
  return undefined;
}
