// A figure with no element, for as long as a picture of it takes.

import { DARK, LIGHT } from "../export/themes.js";
import type { VectorStill } from "../export/vector.js";
import { ATTRIBUTES, type Attributes, isAttributeName } from "../settings/schema.js";
import { nearest } from "../settings/spelling.js";
import { Controller } from "./controller.js";
import { stillOf } from "./still.js";

/** As an element would hold them. A number or a boolean is taken as its text. */
function checked(given: unknown): Attributes {
  if (!given || typeof given !== "object" || Array.isArray(given))
    throw new Error("attributes must be an object");
  const entries = Object.entries(given).filter(([name, value]) => {
    if (name === "id") return false;
    if (!isAttributeName(name)) {
      const meant = nearest(name, ATTRIBUTES);
      throw new Error(`"${name}" is not an attribute${meant ? `. Did you mean "${meant}"?` : ""}`);
    }
    if (!["string", "number", "boolean", "undefined"].includes(typeof value))
      throw new Error(`${name} must be a string`);
    return value !== undefined;
  });
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}

/** It rejects with the element's own words where that would refuse the attributes. */
export async function withFigure<Result>(
  given: unknown,
  text: string | undefined,
  use: (still: VectorStill, figure: Controller) => Result,
): Promise<Result> {
  const attributes = checked(given);
  if (text !== undefined && typeof text !== "string")
    throw new Error("a text board must be a string");
  const figure = new Controller({
    connected: () => true,
    attributes: () => attributes,
    write() {},
    text: () => text,
    languageTag: () => attributes.lang,
    size: () => ({ width: 0, height: 0 }),
    render: () => false,
    requestFrame() {},
    emit() {},
  });
  try {
    for (const name of ATTRIBUTES) figure.changed(name);
    await figure.ready();
    const { stage, status } = figure.player;
    stage.theme = status.theme === "dark" ? DARK : LIGHT;
    return use(stillOf(figure), figure);
  } finally {
    figure.release();
  }
}
