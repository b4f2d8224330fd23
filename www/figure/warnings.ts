// Tells a post's author, in the console, of attributes that have no effect. It loads on demand.

import { ATTRIBUTES, type Attributes } from "../attributes.js";
import { inapplicable, nearest, type Slip } from "../scenes/slips.js";

const warned = new WeakMap<Element, string>();

/** A `foreign` name is the page's own business, unless it is nearly one of ours. */
export function warn(
  element: Element,
  foreign: string[],
  given: Attributes,
  problem: Attributes,
): void {
  const misspelt = foreign.map((name): Slip => [name, nearest(name, ATTRIBUTES)]);
  const text = [...misspelt.filter(([, meant]) => meant), ...inapplicable(given, problem)].map(
    ([written, meant]) => `"${written}" has no effect. Did you mean ${meant}?`,
  );
  if (text.length && warned.get(element) !== `${text}`)
    console.warn("knight-wave:", ...text, element);
  warned.set(element, `${text}`);
}
