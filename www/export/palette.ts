// One palette for a whole GIF, so that a pixel that keeps its colour keeps its index.

import { nearestColorIndex, quantize } from "gifenc";
import { channels } from "../picture/colour.js";

const MOST_FLAT_COLOURS = 200;
/** For the edges of shapes and letters. More would look no better, and compress worse. */
const EDGE_COLOURS = 24;
/** A colour is flat where it fills this many pixels in a row. */
const FLAT_RUN = 6;

export class Palette {
  readonly colours: number[][];
  readonly #known = new Map<number, number>();

  /** The commonest flat colours are kept exactly. */
  constructor(samples: Uint32Array[]) {
    const areas = new Map<number, number>();
    const edges = new Set<number>();
    for (const pixels of samples) {
      for (let start = 0, end = 0; start < pixels.length; start = end) {
        const colour = pixels[start] ?? 0;
        while (pixels[end] === colour) end++;
        if (end - start < FLAT_RUN) edges.add(colour);
        else areas.set(colour, (areas.get(colour) ?? 0) + end - start);
      }
    }
    const flat = [...areas].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
    const rest = Uint32Array.from([...edges, ...flat.splice(MOST_FLAT_COLOURS)]);
    this.colours = [...flat.map(channels), ...quantize(new Uint8Array(rest.buffer), EDGE_COLOURS)];
  }

  /** gifenc's own lookup rounds to 16 bits a pixel, which merges the palest layers. */
  indexOf(colour: number): number {
    let index = this.#known.get(colour);
    if (index === undefined) {
      index = nearestColorIndex(this.colours, channels(colour));
      this.#known.set(colour, index);
    }
    return index;
  }
}
