// A link's fragment: the element's attributes as `name=value` pairs.

import { type Attributes, isAttributeName } from "../attributes.js";
import type { PageWords } from "./words.js";

/** Browsers take more, but chat programs and editors cut longer links. */
export const LONGEST_FRAGMENT = 8000;

export function writeFragment(attributes: Attributes): string {
  const pairs = Object.entries(attributes).filter(
    (pair): pair is [string, string] => pair[1] !== undefined,
  );
  const text = new URLSearchParams(pairs).toString();
  return text.replace(/%2C|%3A/g, decodeURIComponent).replace(/\b(autoplay|loop)=(?=&|$)/g, "$1");
}

/** Checks the names. The element checks the values. */
export function readFragment(fragment: string, words: PageWords): Attributes {
  const attributes: Attributes = {};
  for (const [name, value] of new URLSearchParams(fragment.replace(/^#/, ""))) {
    if (!isAttributeName(name)) throw new Error(words.unknownName(name.slice(0, 40)));
    if (name in attributes) throw new Error(words.repeatedName(name));
    attributes[name] = value;
  }
  const [last, value] = Object.entries(attributes).at(-1) ?? [];
  if (last && !value && last !== "autoplay" && last !== "loop") throw new Error(words.cutOff(last));
  return attributes;
}
