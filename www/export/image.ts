// A figure as a PNG of one step, a GIF of the whole run, or an SVG of either.

import { canvasIsReadable } from "../render/canvas.js";
import { Easel } from "./easel.js";
import { encodeGif } from "./gif.js";
import type { ImageFormat, ImageOptions } from "./options.js";
import { storyboard } from "./storyboard.js";
import { type VectorStill, vector } from "./vector.js";

/** Sharp on dense screens. A GIF stays at 1, for the sake of its size. */
const PNG_DENSITY = 2;

export async function exportImage(
  still: VectorStill,
  format: ImageFormat,
  options: ImageOptions = {},
): Promise<Blob> {
  options.signal?.throwIfAborted();
  if (format === "svg") {
    const image = new Blob([vector(still)], { type: "image/svg+xml" });
    options.onProgress?.(1);
    return image;
  }
  if (!canvasIsReadable()) throw new Error(still.words.images.unreadable);
  if (format === "gif") {
    const shots = storyboard(still.story);
    const steps = shots.map(({ step }) => step);
    return encodeGif(new Easel(still, steps, 1), shots, options);
  }
  if (format !== "png")
    throw new Error(`format must be "png", "gif" or "svg", not ${String(format)}`);
  const easel = new Easel(still, [still.step], PNG_DENSITY);
  easel.draw(still.step, 1);
  const blob = await new Promise<Blob | null>((done) => easel.surface.canvas.toBlob(done));
  if (!blob) throw new Error("the browser could not encode the PNG");
  options.signal?.throwIfAborted();
  options.onProgress?.(1);
  return blob;
}
