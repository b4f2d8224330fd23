// Defines `<knight-wave>`, and puts one in the place of each fenced block.
// Loading this twice, or on a server, does nothing more.

import { watchBlocks } from "./figure/blocks.js";
import { KnightWave } from "./figure/knight-wave.js";

export type { ImageFormat, ImageOptions } from "./export/options.js";
export type { AnswerDetail, ChangeDetail, PointDetail } from "./figure/events.js";
export type { Attributes } from "./settings/schema.js";
export { KnightWave };

declare global {
  interface HTMLElementTagNameMap {
    "knight-wave": KnightWave;
  }
}

if (globalThis.customElements && !customElements.get("knight-wave")) {
  customElements.define("knight-wave", KnightWave);
  watchBlocks(document);
}
