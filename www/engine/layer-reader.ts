// A search's layers. The first few are listed alone; whoever asks for more gets them from one sorted list.

import type { Search } from "../generated/engine.js";

/** Sorting the whole board costs about as much as listing this many layers. */
const LISTED_ALONE = 8;

export const layersOf = (search: Search, side: number) => ({
  squares: search.layers(side),
  ends: search.layerEnds(side),
});

export class LayerReader {
  #asked = 0;
  #all: ReturnType<typeof layersOf> | undefined;

  constructor(readonly side: number) {}

  read(search: Search, n: number): Uint32Array {
    // The wasm refuses a bad number by name.
    if (this.#asked++ < LISTED_ALONE || typeof n !== "number" || n >>> 0 !== n)
      return search.layer(this.side, n);
    this.#all ??= layersOf(search, this.side);
    const { squares, ends } = this.#all;
    return n < ends.length ? squares.slice(ends[n - 1] ?? 0, ends[n]) : new Uint32Array();
  }
}
