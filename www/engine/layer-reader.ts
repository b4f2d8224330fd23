// A search's layers. The first few are listed alone; whoever asks for more gets them from one sorted list.

import type { Layers, Search } from "../generated/engine.js";

/** Sorting the whole board costs about as much as listing this many layers. */
const LISTED_ALONE = 8;

export class LayerReader {
  #asked = 0;
  #all: { indices: Layers; ends: Uint32Array } | undefined;

  constructor(readonly side: number) {}

  read(search: Search, n: number): Uint32Array {
    // The wasm refuses a bad number by name.
    if (this.#asked++ < LISTED_ALONE || typeof n !== "number" || n >>> 0 !== n)
      return search.layer(this.side, n);
    if (!this.#all) {
      let total = 0;
      const ends = search.layerSizes(this.side).map((size) => {
        total += size;
        return total;
      });
      this.#all = { indices: search.layers(this.side), ends };
    }
    const { indices, ends } = this.#all;
    return n < ends.length ? indices.slice(ends[n - 1] ?? 0, ends[n] ?? 0) : new Uint32Array();
  }

  free(): void {
    this.#all?.indices.free();
  }
}
