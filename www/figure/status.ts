// What a figure says beside its story: errors, progress, and words for a screen reader.

import type { Size } from "../board/squares.js";
import { GRAPH_SHAPE } from "../picture/picture.js";
import { SAMPLE_SIZE, SCENES } from "../settings/scenes.js";
import { type Attributes, SCENE_NAMES } from "../settings/schema.js";
import { parseSize } from "../settings/syntax.js";
import { en, type Words } from "../words/en/index.js";

/** A guess at the board's size, so that its room is reserved before the wasm arrives. */
export function expectedSize({ board, scene, edges }: Attributes, text: string | undefined): Size {
  if (edges || SCENE_NAMES.some((name) => name === scene && SCENES[name].hasGraph))
    return GRAPH_SHAPE;
  if (board || !text) {
    const size = parseSize(board ?? "");
    return size?.width && size.height ? size : SAMPLE_SIZE;
  }
  const rows = text.trim().split(/\n|\], ?(?=\[)/);
  const middleRow = rows[rows.length >> 1] ?? "";
  const width = middleRow.replace(/[\s,;|'"[\]{}]/g, "").length;
  return { width: width || SAMPLE_SIZE.width, height: rows.length };
}

export class Status {
  words: Words = en;
  error: string | undefined;
  /** Whether the attributes, as they stand, were refused. */
  invalid = false;
  /** From 0 to 1 during a long search. */
  progress: number | undefined;
  /** The board's shape, as far as it is known before the board is read. */
  expected = SAMPLE_SIZE;
  /** A fixed theme, or undefined to follow the host's text colour. */
  theme: "light" | "dark" | undefined;
  announcement = "";
  /** Set while the cursor's square waits to be announced: what to say before its facts. */
  cursorHint: string | undefined;
  /** What came of Copy program: that it was copied, or the program if it must be copied by hand. */
  copy: { uncopied?: string } | undefined;

  /** The message of a refused gesture goes when the user moves on. */
  dismiss(): void {
    if (!this.invalid) this.error = undefined;
  }
}
