// A link's fragment: the element's attributes as `name=value` pairs.

import { quoted, Refusal } from "./refusal.js";
import { ATTRIBUTES, type Attributes, isAttributeName, isFlag } from "./schema.js";
import { nearest } from "./spelling.js";

/** Browsers take more, but chat programs and editors cut longer links. */
export const LONGEST_FRAGMENT = 8000;

/** A link that begins with the first must hold the last, so that a cut link can be told. */
const FIRST_PAIR = "v=2";
const LAST_NAME = "end";

export function writeFragment(attributes: Record<string, string | undefined>): string {
  const pairs = Object.entries(attributes).flatMap(([name, value]) => {
    if (value === undefined) return [];
    if (isFlag(name) && !value) return name;
    const encoded = new URLSearchParams({ [name]: value }).toString();
    return encoded.replace(/%2C|%3A|%3B/g, decodeURIComponent);
  });
  return [FIRST_PAIR, ...pairs, LAST_NAME].join("&");
}

/** An address copied out of HTML has its ampersands escaped. */
const pairsIn = (fragment: string) =>
  new URLSearchParams(fragment.replace(/^#/, "").replaceAll("&amp;", "&"));

/** Such a link belongs to Check my code. */
export const linksTable = (fragment: string): boolean => !!pairsIn(fragment).get("table")?.trim();

const cutOff = (name: string) => new Refusal((say) => say.cutOff(quoted(name)));

/** Checks the names, and leaves the values to `readSettings`. A page may have names of its `own`. */
export function readFragment<Own extends string = never>(
  fragment: string,
  own: Own[] = [],
): Attributes & Partial<Record<Own, string>> {
  let pairs = [...pairsIn(fragment)];
  const isBracketed = pairs[0]?.join("=") === FIRST_PAIR;
  if (isBracketed) {
    // A sentence's punctuation may cling to the end.
    const end = pairs.findIndex(([name]) => name.replace(/\W+$/, "") === LAST_NAME);
    if (end < 0) throw cutOff(pairs.at(-1)?.[0] ?? "");
    pairs = pairs.filter((_, index) => index > 0 && index !== end);
  }

  const attributes: Record<string, string> = {};
  for (const [name, value] of pairs) {
    if (!isAttributeName(name) && !own.includes(name as Own))
      throw new Refusal((say) => say.unknown(quoted(name), nearest(name, [...ATTRIBUTES, ...own])));
    if (name in attributes) throw new Refusal((say) => say.repeated(name));
    attributes[name] = value;
  }
  const [lastName, lastValue] = pairs.at(-1) ?? [];
  if (!isBracketed && lastName && !lastValue && !isFlag(lastName)) throw cutOff(lastName);
  return attributes as Attributes & Partial<Record<Own, string>>;
}
