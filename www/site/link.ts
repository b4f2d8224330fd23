// A link's fragment: the element's attributes as `name=value` pairs.

import {
  ATTRIBUTES,
  type AttributeName,
  type Attributes,
  FLAGS,
  isAttributeName,
  TOOLS,
} from "../attributes.js";
import { nearest, type Slip } from "../scenes/slips.js";
import { tidy } from "../story/reader.js";
import type { PageWords } from "./words.js";

/** Browsers take more, but chat programs and editors cut longer links. */
export const LONGEST_FRAGMENT = 8000;

/** A link that opens with the one must hold the other. So a cut shows, and a letter comes last. */
const [OPENING, END] = ["v=2", "end"];

export function writeFragment(attributes: Attributes): string {
  const pairs = Object.entries(attributes).filter(
    (pair): pair is [string, string] => pair[1] !== undefined,
  );
  const text = new URLSearchParams(pairs)
    .toString()
    .replace(/%2C|%3A|%3B/g, decodeURIComponent)
    .replace(/\b(autoplay|loop|parents)=(?=&|$)/g, "$1");
  return `${OPENING}&${text}&${END}`;
}

/** Checks the names. The element checks the values. A page may have names of its `own`. */
export function readFragment<Own extends string = never>(
  fragment: string,
  words: PageWords,
  own: Own[] = [],
): Attributes & Partial<Record<Own, string>> {
  // An address copied out of HTML has its ampersands escaped.
  let pairs = [...new URLSearchParams(fragment.replace(/^#/, "").replaceAll("&amp;", "&"))];
  const closed = pairs[0]?.join("=") === OPENING;
  if (closed) {
    // A sentence's punctuation may cling to the end.
    const end = pairs.findIndex(([name]) => name.replace(/\W+$/, "") === END);
    if (end < 0) throw new Error(words.cutOff(pairs.at(-1)?.[0].slice(0, 40) ?? ""));
    pairs = pairs.filter((_, place) => place > 0 && place !== end);
  }
  const attributes: Record<string, string> = {};
  for (const [name, value] of pairs) {
    if (!isAttributeName(name) && !own.includes(name as Own))
      throw new Error(words.unknownName(name.slice(0, 40), nearest(name, [...ATTRIBUTES, ...own])));
    if (name in attributes) throw new Error(words.repeatedName(name));
    attributes[name] = value;
  }
  const [last, value] = Object.entries(attributes).at(-1) ?? [];
  if (!closed && last && !value && !FLAGS.includes(last as AttributeName))
    throw new Error(words.cutOff(last));
  return attributes as Attributes & Partial<Record<Own, string>>;
}

const CHOICES = {
  lang: ["en", "zh"],
  theme: ["light", "dark", "auto"],
  tool: TOOLS,
};

/** A link's settings of the page, as far as they are known ones, and the slips among them. */
export function readSettings(given: Attributes): { settings: Attributes; slips: Slip[] } {
  const [settings, slips]: [Attributes, Slip[]] = [{}, []];
  for (const name of ["lang", "theme", "tool"] as const) {
    const written = tidy(given[name] ?? "");
    const value = name === "lang" ? written.replace(/-.*/, "") : written;
    const choices: readonly string[] = CHOICES[name];
    if (choices.includes(value)) settings[name] = value;
    else if (value) {
      const meant = nearest(value, name === "lang" ? [] : choices) ?? choices.join(" / ");
      slips.push([`${name}=${written.slice(0, 40)}`, meant]);
    }
  }
  return { settings, slips };
}
