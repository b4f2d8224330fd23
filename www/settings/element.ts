// Attributes on an element.

import { ATTRIBUTES, type AttributeName, type Attributes } from "./schema.js";

export function readAttributes(element: Element): Attributes {
  const present = ATTRIBUTES.filter((name) => element.hasAttribute(name));
  return Object.fromEntries(present.map((name) => [name, element.getAttribute(name)]));
}

/** Makes the named attributes of an element equal to these, removing the absent ones. */
export function writeAttributes(
  element: Element,
  values: Attributes,
  names: readonly AttributeName[],
): void {
  for (const name of names) {
    const value = values[name];
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}
