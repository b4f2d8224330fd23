// What scenes with a choice of piece share.

import type { Attributes } from "../attributes.js";
import type { Glyph } from "../picture/marks.js";
import type { Piece } from "../types.js";
import { movesCode } from "../words/names.js";
import type { Reader } from "./reader.js";

/** `piece` or `moves`, spelled out. A board just `opened` overrules both with the piece `drawn` on it. */
export function settleMoves(
  reader: Reader,
  drawn: string | undefined,
  opened: boolean,
  usual: string,
): Attributes {
  const [named, moves] = [reader.named("piece"), reader.moves()];
  if (opened && drawn) return { piece: drawn };
  if (moves) return { moves: movesCode(moves, reader.layout?.axes) };
  return { piece: String(named ?? drawn ?? usual) };
}

/** A piece without a figure of its own is drawn as the scene's `other`. */
export const glyphOf = (piece: Piece | undefined, other: Glyph): Glyph =>
  typeof piece === "string" ? piece : other;
