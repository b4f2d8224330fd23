// A figure's grid, read in stages.

import type { Drawing, Role } from "../generated/engine.js";
import type { LongWork } from "./long-work.js";
import { engine } from "./slot.js";

/** About as many as the largest grid takes. */
const STAGES = 16;

export function* readDrawing(
  text: string | Uint8Array,
  legend: Record<string, Role> | undefined,
): LongWork<Drawing> {
  const reader = new (engine().DrawingReader)(text, legend);
  try {
    for (let stage = 1; ; stage++) {
      const drawing = reader.advance();
      yield () => Math.min(stage / STAGES, 1);
      if (drawing) return drawing;
    }
  } finally {
    reader.free();
  }
}
