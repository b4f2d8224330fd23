import type { Side, Square } from "../types.js";
import type { Setup } from "./setup.js";

/** The board as a text board, with these pieces on it, and `~` for mud that none stands on. */
export function boardAsText(
  { board, mud }: Setup,
  pieces: Partial<Record<Side, Square[]>>,
): string {
  const text = board?.write(pieces) ?? "";
  const mudAsWalls = mud?.write({});
  if (!mudAsWalls) return text;
  return text.replace(/\./g, (open, index: number) => (mudAsWalls[index] === "#" ? "~" : open));
}
