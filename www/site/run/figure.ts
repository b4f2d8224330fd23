// A figure that plays the user's own search.

import { movesCode, squaresCode } from "../../board/names.js";
import type { KnightWave } from "../../element.js";
import { type Retold, TELLER } from "../../figure/teller.js";
import { writeAttributes } from "../../settings/element.js";
import { ATTRIBUTES, type Attributes } from "../../settings/schema.js";
import type { Played } from "./story/played.js";
import { type Audience, tellerOf } from "./story/story.js";

/** The problem whose pieces the story borrows, and whose flood is the right search. */
function problemOf({ summary: { board, comparable } }: Played): Attributes {
  if (!board) return { edges: "start" };
  const { width, height, axes, walls, starts, moves } = board;
  return {
    board: `${width}x${height}`,
    axes,
    from: squaresCode(starts.length ? starts : [[0, 0]], board),
    ...(moves.length ? { moves: movesCode(moves, axes) } : { piece: "0,1" }),
    ...(comparable && { walls }),
  };
}

export function figureOf(played: Played, audience: Audience, autoplay: boolean): KnightWave {
  const figure = document.createElement("knight-wave") as KnightWave & Retold;
  figure[TELLER] = tellerOf(played, audience);
  const attributes = { ...problemOf(played), tool: "none", ...(autoplay && { autoplay: "" }) };
  writeAttributes(figure, attributes, ATTRIBUTES);
  return figure;
}
