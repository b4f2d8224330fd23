// The syntax of attribute values. Ranges and rules are the wasm's to check.

import type { AttributeName, Attributes } from "../attributes.js";
import type { Camera } from "../picture/viewport.js";
import type { Piece, Role, Square } from "../types.js";
import {
  AXES,
  type Axes,
  type Layout,
  moveOfPair,
  type NumberPair,
  squareOfPair,
} from "../words/axes.js";
import type { Words } from "../words/en.js";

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

export function parseSize(text: string): [number, number] | undefined {
  const [, width, height = width] = /^(\d+)(?:\s*[x\xd7*]\s*(\d+))?$/.exec(tidy(text)) ?? [];
  return width ? [Number(width), Number(height)] : undefined;
}

/** Reads attributes. An empty one counts as absent, and a malformed one throws. */
export class Reader {
  constructor(
    readonly values: Attributes,
    readonly words: Words,
    /** What its pairs of numbers are counted on. */
    readonly layout?: Layout | undefined,
  ) {}

  refuse(name: AttributeName, value: string, expected: string): never {
    const shown = value.length > 40 ? `${value.slice(0, 40)}…` : value;
    throw new Error(this.words.errors.attribute(name, shown, expected));
  }

  #read<Value>(
    name: AttributeName,
    expected: string,
    parse: (text: string) => Value | undefined,
  ): Value | undefined {
    const text = this.values[name] ?? "";
    return text.trim() ? (parse(tidy(text)) ?? this.refuse(name, text, expected)) : undefined;
  }

  /** Items joined by `;`. A refusal quotes the bad one. */
  #list<Item>(
    name: AttributeName,
    expected: string,
    parse: (text: string) => Item | undefined,
  ): Item[] | undefined {
    return this.#read(name, expected, (text) => {
      const items = text.split(/ ?; ?/).filter(Boolean);
      const read = (item: string) => parse(item) ?? this.refuse(name, item, expected);
      return items.length ? items.map(read) : undefined;
    });
  }

  choice<const Choice extends string>(
    name: AttributeName,
    choices: readonly Choice[],
  ): Choice | undefined {
    return this.#read(name, this.words.errors.oneOf(choices), (text) =>
      choices.find((choice) => choice === text),
    );
  }

  choices<const Choice extends string>(name: AttributeName, choices: readonly Choice[]): Choice[] {
    const chosen = this.#read(name, this.words.errors.oneOf(choices), (text) => {
      const names = new Set(text.split(/[\s,]+/));
      const known = choices.filter((choice) => names.has(choice));
      return known.length === names.size ? known : undefined;
    });
    return chosen ?? [];
  }

  count(name: AttributeName): number | undefined {
    return this.#read(name, this.words.errors.count, (text) =>
      /^\d+$/.test(text) ? Number(text) : undefined,
    );
  }

  square(name: AttributeName): Square | undefined {
    return this.#read(name, this.words.errors.square, (text) => tidiedSquare(text, this.layout));
  }

  squares(name: AttributeName): Square[] | undefined {
    return this.#list(name, this.words.errors.squares, (text) => tidiedSquare(text, this.layout));
  }

  /** Undefined for `chess`. */
  axes(): Axes | undefined {
    const axes = this.choice("axes", AXES);
    return axes === "chess" ? undefined : axes;
  }

  size(): [number, number] | undefined {
    return this.#read("board", this.words.errors.size, parseSize);
  }

  /** A piece by its name or its leap. */
  named(name: "piece" | "fire-piece"): Exclude<Piece, { moves: unknown }> | undefined {
    return this.#read(name, this.words.errors.piece, (text) =>
      text === "king" || text === "knight" || text === "horse" ? text : parsePair(text),
    );
  }

  moves(): NumberPair[] | undefined {
    const pairs = this.#list("moves", this.words.errors.moves, parsePair);
    return pairs?.map((pair) => moveOfPair(pair, this.layout?.axes));
  }

  /** `moves` overrules `piece`. */
  piece(): Piece | undefined {
    const [named, moves] = [this.named("piece"), this.moves()];
    return moves ? { moves } : named;
  }

  /** Symbols keep their case, and `space` stands for a space. The wasm checks the roles. */
  legend(): Record<string, Role> | undefined {
    const text = this.values.legend?.trim() || undefined;
    const entries = text?.split(/\s+/).map((term) => {
      const [, symbol, role = ""] = /^(.+)=(\w+)[,;]?$/.exec(term) ?? [];
      if (!symbol) this.refuse("legend", term, this.words.errors.legend);
      return [symbol === "space" ? " " : symbol, role.toLowerCase()];
    });
    return entries && Object.fromEntries(entries);
  }

  camera(): Camera | undefined {
    return this.#read<Camera>("camera", this.words.errors.camera, (text) => {
      const [x = Number.NaN, y = Number.NaN, span = 0, ...rest] = text.split(",").map(Number);
      if (!Number.isFinite(x + y + span) || span <= 0 || rest.length) return undefined;
      const anchor: Square = [Math.round(x), Math.round(y)];
      return { anchor, offset: [x - anchor[0], y - anchor[1]], span };
    });
  }
}

export function cameraCode({ anchor, offset, span }: Camera): string {
  return [anchor[0] + offset[0], anchor[1] + offset[1], span]
    .map((value) => Number(value.toFixed(2)))
    .join();
}
