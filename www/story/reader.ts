// The syntax of attribute values. Ranges and rules are the wasm's to check.

import type { AttributeName, Attributes } from "../attributes.js";
import type { Camera } from "../picture/viewport.js";
import type { Piece, Square } from "../types.js";
import type { Words } from "../words/en.js";

/**
 * As typed: any case, full-width characters, typographic minus signs and 10¹⁵ are all fine. A run
 * of spaces becomes one, so that no pattern tries every way to split it.
 */
export const tidy = (text: string): string =>
  text
    // Normalizing would make any other raised or lowered digit a plain one.
    .replace(/[⁰¹²³⁴-⁹₀-₉]+/g, (digits) => `${/^[₀-₉]/.test(digits) ? "_" : "^"}${digits}`)
    .normalize("NFKC")
    .replace(/\b10\^(\d\d?)\b/g, (_, zeros) => `1${"0".repeat(zeros)}`)
    .replace(/[−–]/g, "-")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

export function parseSquare(text: string): Square | undefined {
  const [, file, rank] = /^([a-z])(\d+)$/.exec(tidy(text)) ?? [];
  if (file) return [file.charCodeAt(0) - 97, Number(rank) - 1];
  const [, x, y] = /^[([]?\s*([+-]?\d+)\s*[,\s]\s*([+-]?\d+)\s*[)\]]?$/.exec(tidy(text)) ?? [];
  return x ? [Number(x) + 0, Number(y) + 0] : undefined;
}

export function parseSize(text: string): [number, number] | undefined {
  const [, width, height = width] = /^(\d+)(?:\s*[x×*]\s*(\d+))?$/.exec(tidy(text)) ?? [];
  return width ? [Number(width), Number(height)] : undefined;
}

/** Reads attributes. An empty one counts as absent, and a malformed one throws. */
export class Reader {
  constructor(
    readonly values: Attributes,
    readonly words: Words,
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
    return this.#read(name, this.words.errors.square, parseSquare);
  }

  size(): [number, number] | undefined {
    return this.#read("board", this.words.errors.size, parseSize);
  }

  piece(): Piece | undefined {
    return this.#read<Piece>("piece", this.words.errors.piece, (text) => {
      if (text === "king" || text === "knight") return text;
      return /^[a-z]/.test(text) ? undefined : parseSquare(text);
    });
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
