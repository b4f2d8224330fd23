// Tells a post's author, in the console, of attributes that have no effect.

import { ATTRIBUTES, isAttributeName } from "../settings/schema.js";
import { nearest } from "../settings/spelling.js";
import { settings as say } from "../words/en/settings.js";

const lastWarning = new WeakMap<Element, string>();

/** A name that is not ours is the page's own business, unless it is nearly one of ours. */
function misspelt(name: string): string[] {
  const isKnown = isAttributeName(name) || name in HTMLElement.prototype;
  if (isKnown || /^(class$|figure$|point$|data-|aria-)/.test(name)) return [];
  const meant = nearest(name, ATTRIBUTES);
  return meant ? [say.noEffect.meant(name, meant)] : [];
}

/** It checks the spelling of the `names`, and does not repeat its last warning. */
export function warn(element: Element, names: string[], messages: string[] = []): void {
  const all = [...names.flatMap(misspelt), ...messages];
  if (all.length && lastWarning.get(element) !== `${all}`)
    console.warn("knight-wave:", ...all, element);
  lastWarning.set(element, `${all}`);
}
