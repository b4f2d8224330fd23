// How each kind of value is read from text, and written back. The wasm checks the ranges.

import { type Layout, moveOfPair, type NumberPair, squareOfPair } from "../board/axes.js";
import { nodeNamed, QUOTED, squareOfNode, unquoted } from "../board/graph.js";
import { movesCode, squaresCode } from "../board/names.js";
import type { Camera, Size } from "../board/squares.js";
import type { Piece, Role, Square } from "../types.js";
import { quoted, Refusal, refuseValue, type Saying } from "./refusal.js";
import { nearest } from "./spelling.js";

/** What a value is read against. */
export interface ReadContext {
  /** The setting's, for messages. */
  name: string;
  /** The board that pairs of numbers are counted on. */
  layout: Layout | undefined;
  /** Whether the scene takes only one square for this setting. */
  single: boolean;
}

export interface Syntax<Value> {
  /** Where there are only so many values. */
  choices?: readonly string[];
  /** It throws a `Refusal`. The text is never blank. */
  read(text: string, context: ReadContext): Value;
  write(value: Value, layout: Layout | undefined): string | undefined;
}

const RAISED_OR_LOWERED = /[\xb2\xb3\xb9\u2070\u2074-\u2079\u2080-\u2089]+/g;
const LOWERED = /^[\u2080-\u2089]/;

/**
 * As typed: any case, full-width characters, typographic minus signs and 10¹⁵ are all fine. A run
 * of spaces becomes one, so that no pattern tries every way to split it.
 */
export const tidy = (text: string): string =>
  text
    // Normalizing would make any other raised or lowered digit a plain one.
    .replace(RAISED_OR_LOWERED, (digits) => `${LOWERED.test(digits) ? "_" : "^"}${digits}`)
    .normalize("NFKC")
    .replace(/\b10\^(\d\d?)\b/g, (_, zeros) => `1${"0".repeat(zeros)}`)
    .replace(/[\u2212\u2013]/g, "-")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

function parsePair(tidied: string): NumberPair | undefined {
  const [, first, second] = /^[([]? ?([+-]?\d+) ?[, ] ?([+-]?\d+) ?[)\]]?$/.exec(tidied) ?? [];
  return first ? [Number(first) + 0, Number(second) + 0] : undefined;
}

function tidiedSquare(tidied: string, layout?: Layout): Square | undefined {
  const [, file, rank] = /^([a-z])(\d+)$/.exec(tidied) ?? [];
  if (file) return [file.charCodeAt(0) - 97, Number(rank) - 1];
  const pair = parsePair(tidied);
  return pair && squareOfPair(pair, layout);
}

/** A chess name means the same on any axes. */
export const parseSquare = (text: string, layout?: Layout): Square | undefined =>
  tidiedSquare(tidy(text), layout);

export function parseSize(text: string): Size | undefined {
  const [, width, height = width] = /^(\d+)(?:\s*[x\xd7*]\s*(\d+))?$/.exec(tidy(text)) ?? [];
  return width ? { width: Number(width), height: Number(height) } : undefined;
}

/** A reader from a parser of tidied text, which gives nothing for a text that it cannot read. */
const reader =
  <Value>(expected: Saying, parse: (tidied: string, context: ReadContext) => Value | undefined) =>
  (text: string, context: ReadContext): Value =>
    parse(tidy(text), context) ?? refuseValue(context.name, text, expected);

/** The same for items joined by `;`. A refusal quotes the bad item. */
const listReader = <Item>(
  expected: Saying,
  parse: (tidied: string, context: ReadContext) => Item | undefined,
) =>
  reader(expected, (tidied, context) => {
    const items = tidied.split(/ ?; ?/).filter(Boolean);
    const read = (item: string) =>
      parse(item, context) ?? refuseValue(context.name, item, expected);
    return items.length ? items.map(read) : undefined;
  });

export const oneOf = <const Choice extends string>(choices: readonly Choice[]): Syntax<Choice> => ({
  choices,
  read: reader(
    ({ expected }) => expected.oneOf(choices),
    (tidied) => choices.find((choice) => choice === tidied),
  ),
  write: (choice) => choice,
});

/** Any of the choices. A word for `all` may stand for every one. */
export function someOf<const Choice extends string>(
  choices: readonly Choice[],
  all?: string,
): Syntax<Choice[]> {
  const known: readonly string[] = all ? [...choices, all] : choices;
  const parse = (tidied: string) => {
    const words = tidied.split(/[\s,]+/);
    if (!words.every((word) => known.includes(word))) return undefined;
    return choices.filter((choice) => words.some((word) => word === choice || word === all));
  };
  return {
    choices: known,
    read: reader(({ expected }) => expected.oneOf(known), parse),
    write: (chosen) => (chosen.length === choices.length && all) || chosen.join(" ") || undefined,
  };
}

/** True, false, or undefined for a word that is neither. HTML lets a flag repeat its own name. */
export function parseFlag(text: string, name: string): boolean | undefined {
  const word = tidy(text);
  if (["", name, "true", "yes", "on", "1"].includes(word)) return true;
  return ["false", "no", "off", "0"].includes(word) ? false : undefined;
}

/** The one kind whose text may be blank, which turns it on. */
export const flag: Syntax<boolean> = {
  read: (text, { name }) => parseFlag(text, name) ?? false,
  write: (on) => (on ? "" : undefined),
};

export const plainText: Syntax<string> = { read: (text) => text, write: (text) => text };

export const count: Syntax<number> = {
  read: reader(
    ({ expected }) => expected.count,
    (tidied) => (/^\d+$/.test(tidied) ? Number(tidied) : undefined),
  ),
  write: String,
};

const MOST_STEPS = 24;

export const steps: Syntax<number[]> = {
  read: reader(
    ({ expected }) => expected.steps(MOST_STEPS),
    (tidied) => {
      const words = tidied.split(/[ ,;]+/).filter(Boolean);
      const fits = words.length > 0 && words.length <= MOST_STEPS;
      return fits && words.every((word) => /^\d+$/.test(word)) ? words.map(Number) : undefined;
    },
  ),
  write: (list) => list.join(" "),
};

export const size: Syntax<Size> = {
  read: reader(({ expected }) => expected.size, parseSize),
  write: ({ width, height }) => `${width}x${height}`,
};

const parseOn = (tidied: string, { layout }: ReadContext) => tidiedSquare(tidied, layout);
const readSquare = reader(({ expected }) => expected.square, parseOn);
const readSquares = listReader(({ expected }) => expected.squares, parseOn);

const TERMS = new RegExp(`(?:${QUOTED}|[^;\uff1b\n])+`, "g");

/** The parts of a text between `;` and line ends, other than those in quotes. */
export const termsOf = (text: string): string[] =>
  (text.match(TERMS) ?? []).map((term) => term.trim()).filter(Boolean);

export function parseNode(code: string, { name, layout }: ReadContext): Square {
  const { graph = { names: [], links: [] } } = layout ?? {};
  const node = nodeNamed(graph, code);
  if (node >= 0) return squareOfNode(node);
  const given = unquoted(code);
  // Any short name is one letter from another.
  const meant = given.length > 2 ? nearest(given, graph.names) : undefined;
  throw new Refusal((say) => say.edges.noNode(name, quoted(given), meant));
}

function readNodes(text: string, context: ReadContext): Square[] {
  const isOneName = context.layout?.graph?.names.includes(text.trim());
  const terms = isOneName ? [] : termsOf(text);
  return (terms.length ? terms : [text]).map((term) => parseNode(term, context));
}

export const squares: Syntax<Square[]> = {
  read(text, context) {
    if (context.layout?.graph) return readNodes(text, context);
    return context.single ? [readSquare(text, context)] : readSquares(text, context);
  },
  write: squaresCode,
};

/** A piece by its name or its leap. */
export type NamedPiece = Exclude<Piece, { moves: unknown }>;

export function parsePiece(tidied: string): NamedPiece | undefined {
  const isName = tidied === "king" || tidied === "knight" || tidied === "horse";
  return isName ? tidied : parsePair(tidied);
}

export const piece: Syntax<NamedPiece> = {
  read: reader(({ expected }) => expected.piece, parsePiece),
  write: String,
};

export const moves: Syntax<NumberPair[]> = {
  read: listReader(
    ({ expected }) => expected.moves,
    (tidied, { layout }) => {
      const pair = parsePair(tidied);
      return pair && moveOfPair(pair, layout?.axes);
    },
  ),
  write: (list, layout) => movesCode(list, layout?.axes),
};

/** Symbols keep their case, and `space` stands for a space. The wasm checks the roles. */
export const legend: Syntax<Record<string, Role>> = {
  read(text, { name }) {
    const entryOf = (term: string) => {
      const [, symbol, role = ""] = /^(.+)=(\w+)[,;]?$/.exec(term) ?? [];
      if (!symbol) refuseValue(name, term, ({ expected }) => expected.legend);
      return [symbol === "space" ? " " : symbol, role.toLowerCase()];
    };
    return Object.fromEntries(text.trim().split(/\s+/).map(entryOf));
  },
  write: (roles) =>
    Object.entries(roles)
      .map(([symbol, role]) => `${symbol === " " ? "space" : symbol}=${role}`)
      .join(" "),
};

function parseCamera(tidied: string): Camera | undefined {
  const [x = Number.NaN, y = Number.NaN, span = 0, ...rest] = tidied.split(",").map(Number);
  if (!Number.isFinite(x + y + span) || span <= 0 || rest.length) return undefined;
  const anchor: Square = [Math.round(x), Math.round(y)];
  return { anchor, offset: [x - anchor[0], y - anchor[1]], span };
}

export const camera: Syntax<Camera> = {
  read: reader(({ expected }) => expected.camera, parseCamera),
  write: ({ anchor, offset, span }) =>
    [anchor[0] + offset[0], anchor[1] + offset[1], span]
      .map((value) => Number(value.toFixed(2)))
      .join(),
};
