// A figure as a PNG of one step, or a GIF of the whole run.

import { encodeGif } from "./gif.js";
import type { ImageFormat, ImageOptions } from "./options.js";
import { Poster, type Still } from "./poster.js";
import { storyboard } from "./storyboard.js";

/** Sharp on dense screens. A GIF stays at 1, for the sake of its size. */
const PNG_DENSITY = 2;

export async function exportImage(
  still: Still,
  format: ImageFormat,
  options: ImageOptions = {},
): Promise<Blob> {
  options.signal?.throwIfAborted();
  if (format === "gif") {
    const shots = storyboard(still.story);
    const steps = shots.map(({ step }) => step);
    return encodeGif(new Poster(still, steps, 1), shots, options);
  }
  if (format !== "png") throw new Error(`format must be "png" or "gif", not ${String(format)}`);
  const poster = new Poster(still, [still.step], PNG_DENSITY);
  poster.draw(still.step, 1);
  const blob = await new Promise<Blob | null>((done) => poster.surface.canvas.toBlob(done));
  if (!blob) throw new Error("the browser could not encode the PNG");
  options.signal?.throwIfAborted();
  options.onProgress?.(1);
  return blob;
}
