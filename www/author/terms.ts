// The `marks` attribute, as `docs/formats.md` specifies it.

import { sameSquare } from "../engine/squares.js";
import { MAX_COORDINATE } from "../generated/limits.js";
import type { Sketch } from "../picture/marks.js";
import { parseSquare, tidy } from "../story/reader.js";
import type { Square } from "../types.js";
import type { Layout } from "../words/axes.js";
import { squareCode } from "../words/names.js";
import type { AuthorWords } from "./words.js";

const MOST_MARKS = 1000;
const TONES = ["king", "knight", "meeting", "ink"] as const;
/** A dash after a square parts a box's corners. Any other is a minus sign. */
const CORNERS = /(?<=[\d)\]]) ?- ?/;

export interface Term extends Sketch {
  /** The first and the last step on which it shows. */
  steps: [number, number];
}

function readSteps(text: string | undefined): Term["steps"] | undefined {
  if (text === undefined) return [0, Number.POSITIVE_INFINITY];
  const [, first, dash, last] = /^ ?(\d{1,9}) ?(-)? ?(\d{1,9})?$/.exec(text) ?? [];
  if (!first || (last && (!dash || Number(last) < Number(first)))) return undefined;
  return [Number(first), dash ? Number(last ?? Number.POSITIVE_INFINITY) : Number(first)];
}

/** A term, or why it is none. Its label is everything after the first `=`, as it was typed. */
function readTerm(
  text: string,
  layout: Layout | undefined,
  { errors }: AuthorWords,
): Term | string {
  const [head = "", ...label] = text.split("=");
  const [coloured = "", when, ...more] = tidy(head).split("@");
  const [drawn = "", colour = "ink", ...others] = coloured.split(":").reverse();
  const tone = TONES.find((known) => known === colour.trim());
  if (!tone || others.length) return errors.colour;
  const steps = more.length ? undefined : readSteps(when);
  if (!steps) return errors.steps;
  const chain = drawn.split(/-?>|\u2192/);
  const names = chain.length > 1 ? chain : drawn.split(CORNERS);
  const squares = names.map((name) => parseSquare(name, layout));
  if (!squares.every((square) => !!square) || (chain.length === 1 && names.length > 2))
    return errors.shape;
  if (chain.length > 1 && squares.some((square, place) => sameSquare(square, squares[place + 1])))
    return errors.still;
  const shape = chain.length > 1 ? "arrow" : names.length > 1 ? "box" : "ring";
  return {
    shape,
    squares,
    tone,
    steps,
    label: label.join("=").replace(/\s+/g, " ").trim(),
  };
}

const isOn = (board: Layout | undefined, [x, y]: Square): boolean =>
  board
    ? x >= 0 && y >= 0 && x < board.width && y < board.height
    : Math.max(Math.abs(x), Math.abs(y)) <= MAX_COORDINATE;

/** A mark that is off the board is refused, unless an edit has `cut` the board from under it. */
export function readTerms(
  text: string,
  layout: Layout | undefined,
  words: AuthorWords,
  cut: boolean,
): Term[] {
  const written = text
    .split(";")
    .map((term) => term.trim())
    .filter(Boolean);
  if (written.length > MOST_MARKS) throw new Error(words.errors.tooMany(MOST_MARKS));
  return written.flatMap((text, place) => {
    const refuse = (cause: string): never => {
      throw new Error(words.errors.mark(place + 1, text.slice(0, 40), cause));
    };
    const term = readTerm(text, layout, words);
    if (typeof term === "string") return refuse(term);
    if (term.squares.every((square) => isOn(layout, square))) return [term];
    return cut ? [] : refuse(words.errors.offBoard);
  });
}

export const writeTerms = (terms: Term[], layout: Layout | undefined): string | undefined =>
  terms
    .map(({ shape, squares, tone, steps: [first, last], label }) => {
      const drawn = squares
        .map((square) => squareCode(square, layout))
        .join(shape === "box" ? "-" : ">");
      const until = last === first ? "" : `-${Number.isFinite(last) ? last : ""}`;
      const when = first || Number.isFinite(last) ? `@${first}${until}` : "";
      return `${tone === "ink" ? "" : `${tone}:`}${drawn}${when}${label && `=${label}`}`;
    })
    .join("; ") || undefined;
