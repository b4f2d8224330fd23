// Tells a post's author, in the console, of attributes that have no effect.

import { ATTRIBUTES, type Attributes, isAttributeName, readAttributes } from "../attributes.js";
import { inapplicable, nearest, type Slip } from "../scenes/slips.js";

const warned = new WeakMap<Element, string>();

/** A name is the page's own business unless it is nearly one of ours. */
export const misspelt = (names: string[]): Slip[] =>
  names
    .filter((name) => !isAttributeName(name) && !(name in HTMLElement.prototype))
    .map((name): Slip => [name, nearest(name, ATTRIBUTES)])
    .filter(([, meant]) => meant);

export function warn(element: Element, slips: Slip[]): void {
  const text = slips.map(
    ([written, meant]) => `"${written}" has no effect. Did you mean ${meant}?`,
  );
  if (slips.length && warned.get(element) !== `${text}`)
    console.warn("knight-wave:", ...text, element);
  warned.set(element, `${text}`);
}

export function checkAttributes(element: Element, problem: Attributes): void {
  const stray = inapplicable(readAttributes(element), problem);
  warn(element, [...misspelt(element.getAttributeNames()), ...stray]);
}
