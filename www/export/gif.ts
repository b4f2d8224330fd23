/*! Includes gifenc, Copyright (c) 2017 Matt DesLauriers, under the MIT License. */

// Encodes a storyboard. After the first, a frame holds only the pixels that changed.

import { GIFEncoder } from "gifenc";
import { yieldToPage } from "../timing.js";
import type { Easel } from "./easel.js";
import type { ImageOptions } from "./options.js";
import { Palette } from "./palette.js";
import type { Shot } from "./storyboard.js";

const PALETTE_SAMPLES = 16;
const UNCHANGED = 255;
const KEEP_PREVIOUS_FRAME = 1;

export async function encodeGif(
  easel: Easel,
  shots: Shot[],
  { signal, onProgress }: ImageOptions,
): Promise<Blob> {
  const rests = shots.filter(({ blend }) => blend === 1);
  const stride = Math.ceil(rests.length / PALETTE_SAMPLES);
  const sampled = rests.filter((_, index) => (rests.length - 1 - index) % stride === 0);
  let done = 0;
  const reportAndYield = async () => {
    onProgress?.(++done / (sampled.length + shots.length));
    await yieldToPage();
    signal?.throwIfAborted();
  };

  const samples: Uint32Array[] = [];
  for (const { step } of sampled) {
    samples.push(easel.pixels(step, 1));
    await reportAndYield();
  }
  const palette = new Palette(samples.splice(0));
  const colours = Array.from({ length: 256 }, (_, index) => palette.colours[index] ?? [0, 0, 0]);

  const { width, height } = easel.surface.canvas;
  const encoder = GIFEncoder();
  const shown = new Uint32Array(width * height);
  const shownIndices = new Uint8Array(width * height).fill(UNCHANGED);
  const frame = new Uint8Array(width * height);
  for (const [number, { step, blend, seconds }] of shots.entries()) {
    const pixels = easel.pixels(step, blend);
    frame.fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++) {
      const colour = pixels[at] ?? 0;
      if (colour === shown[at]) continue;
      shown[at] = colour;
      const index = palette.indexOf(colour);
      if (index !== shownIndices[at]) frame[at] = shownIndices[at] = index;
    }
    encoder.writeFrame(frame, width, height, {
      palette: number === 0 ? colours : undefined,
      delay: seconds * 1000,
      transparent: number > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    await reportAndYield();
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
