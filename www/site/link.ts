// A link's fragment: the element's attributes as `name=value` pairs.

import { type Attributes, isAttributeName } from "../attributes.js";
import type { PageWords } from "./words.js";

/** Browsers take more, but chat programs and editors cut longer links. */
export const LONGEST_FRAGMENT = 8000;

export function writeFragment(attributes: Attributes): string {
  const pairs = Object.entries(attributes).filter(
    (pair): pair is [string, string] => pair[1] !== undefined,
  );
  return new URLSearchParams(pairs).toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
}

/** Checks the names. The element checks the values. */
export function readFragment(fragment: string, words: PageWords): Attributes {
  const attributes: Attributes = {};
  for (const [name, value] of new URLSearchParams(fragment.replace(/^#/, ""))) {
    if (!isAttributeName(name)) throw new Error(words.unknownName(name.slice(0, 40)));
    if (name in attributes) throw new Error(words.repeatedName(name));
    attributes[name] = value;
  }
  return attributes;
}
