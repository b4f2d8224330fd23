// The wasm's errors, in the terms of a figure's settings.

import { fromTop, type Layout, pairOfSquare } from "../board/axes.js";
import { pairName } from "../board/names.js";
import type { Pair } from "../board/squares.js";
import type { Fault } from "../generated/engine.js";
import { messageOf, quoted } from "../settings/refusal.js";
import type { AttributeName, Attributes } from "../settings/schema.js";
import type { Square } from "../types.js";
import type { SettingWords } from "../words/en/settings.js";

/** The wasm's fields that an attribute of another name sets. */
const ATTRIBUTE_OF: Record<string, AttributeName> = {
  width: "board",
  height: "board",
  firePiece: "fire-piece",
};

/** The squares that the axes count from and to. */
function extentOf(layout: Layout): string[] {
  const top = layout.height - 1;
  const right = layout.width - 1;
  const first: Square = [0, fromTop(layout.axes) ? top : 0];
  const last: Square = [right, fromTop(layout.axes) ? 0 : top];
  return [first, last].map((corner) => pairName(pairOfSquare(corner, layout)));
}

/** The wasm names a square by `x, y`. This names it as the figure's axes do. */
export function inAxes(error: Error, layout: Layout | undefined): Error {
  const fault = error.cause as Fault | undefined;
  if (!layout?.axes || !fault || !("x" in fault)) return error;
  const [x, y] = pairOfSquare([fault.x, fault.y], layout);
  const message = error.message.replace(`(${fault.x}, ${fault.y})`, `(${x}, ${y})`);
  const extent = "width" in fault ? { extent: extentOf(layout) } : {};
  return new Error(message, { cause: { ...fault, x, y, ...extent } });
}

/** The wasm lays mud as it does walls, and calls it so. */
export function aboutMud(error: Error): Error {
  if (!error.cause) return error;
  const cause = { ...error.cause, field: "mud" };
  return new Error(error.message.replace(/^walls/, "mud"), { cause });
}

/** In the reader's language. The wasm speaks of numbers, so what the author `wrote` is added. */
export function explained(error: Error, words: SettingWords, wrote: Attributes = {}): Error {
  const fault = error.cause as (Fault & { extent?: Pair<string> }) | undefined;
  const field = fault && "field" in fault ? fault.field : "";
  const name = ATTRIBUTE_OF[field] ?? (field as AttributeName);
  const value = name !== "walls" && wrote[name];
  const extent = fault?.extent ? words.extent(...fault.extent) : "";
  const source = value ? ` (${name}="${quoted(value)}")` : "";
  const told = new Error(messageOf(error, words) + extent + source, { cause: fault });
  return Object.assign(told, { name: error.name });
}
