// The values of `walls` and `mud`, as `docs/formats.md` specifies them.

import type { Square } from "../types.js";
import { refuseValue } from "./refusal.js";
import { parseSquare, type ReadContext, type Syntax } from "./syntax.js";

export const MAX_SEED = 2 ** 32 - 1;

/** A rectangle adds walls. Any other term replaces all that came before it. */
export type WallTerm =
  | { kind: "rectangle"; first: Square; last: Square }
  | { kind: "maze"; seed: number }
  | { kind: "scatter"; percent: number; seed: number }
  | { kind: "packed"; text: string };

/** The text is kept, so that what an author wrote is written back unchanged. */
export interface Walls {
  text: string;
  terms: WallTerm[];
}

function readTerm(text: string, { name, layout }: ReadContext): WallTerm {
  if (/^(runs|bits):/.test(text)) return { kind: "packed", text };
  const [, percent, digits] = /^(?:maze|scatter:(\d\d?)):(\d+)$/.exec(text) ?? [];
  const seed = Number(digits);
  if (seed <= MAX_SEED)
    return percent ? { kind: "scatter", percent: Number(percent), seed } : { kind: "maze", seed };
  const corners = text.split(/[-\u2013]/).map((corner) => parseSquare(corner, layout));
  const first = corners[0];
  const last = corners.at(-1);
  if (corners.length > 2 || !first || !last)
    refuseValue(name, text, ({ expected }) => expected.walls);
  return { kind: "rectangle", first, last };
}

export const walls: Syntax<Walls> = {
  read(text, context) {
    const terms = text.split(/[\s;]+/).filter(Boolean);
    return { text, terms: terms.map((term) => readTerm(term, context)) };
  },
  write: ({ text }) => text,
};

/** From the wasm's text, which is empty for a board with none. */
export const packedWalls = (text: string | undefined): Walls | undefined =>
  text ? { text, terms: [{ kind: "packed", text }] } : undefined;

export function joinedWalls(under: Walls | undefined, over: Walls | undefined): Walls | undefined {
  if (!under || !over) return under ?? over;
  return { text: `${under.text} ${over.text}`, terms: [...under.terms, ...over.terms] };
}

/** A generator fills a board of any size. */
export function isGenerated(walls: Walls | undefined): boolean {
  const kind = walls?.terms[0]?.kind;
  return kind === "maze" || kind === "scatter";
}
