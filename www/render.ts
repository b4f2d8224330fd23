// `knightwave/render`: figures as SVG, with no browser.

import { placeholder } from "./export/placeholder.js";
import { figureTag } from "./export/tag.js";
import { vector } from "./export/vector.js";
import { withFigure } from "./figure/headless.js";
import { readBlock as read } from "./settings/block.js";
import { readSetting } from "./settings/read.js";
import type { Attributes } from "./settings/schema.js";

/** The element's attributes. An `id` is for links in the prose. */
export type Settings = Attributes & { id?: string | undefined };

/**
 * The picture of an element with these attributes, and this text in a `<pre>`. It stands alone, and
 * with `autoplay` it plays. It rejects where the element would.
 */
export function renderSvg(attributes: Settings, textBoard?: string): Promise<string> {
  return withFigure(attributes, textBoard, (still) => vector(still));
}

/** A whole `<knight-wave>` tag, with a picture of its board that is there before any script. */
export function renderTag(attributes: Settings, textBoard?: string): Promise<string> {
  return withFigure(attributes, textBoard, (still, { state }) => {
    const { step, walls, ...problem } = state;
    const { id, tool, theme, lang } = attributes;
    const inDeck = readSetting("fragments", { fragments: String(attributes.fragments ?? "off") });
    const [autoplay, loop, fragments] = [still.autoplay, still.loop, inDeck].map((on) =>
      on ? "" : undefined,
    );
    const written = {
      id,
      ...problem,
      step: attributes.step === undefined ? undefined : step,
      autoplay,
      loop,
      fragments,
      tool,
      theme,
      lang,
      walls,
    };
    return figureTag(written, placeholder(still));
  });
}

/** The text of a `knightwave` fenced block, as the arguments of the two above. */
export function readBlock(text: string): { attributes: Settings; grid?: string } {
  return read(text);
}
