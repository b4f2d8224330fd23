// One picture for the light and the dark scheme. It is written in light colours, and a style sheet
// swaps each for its dark one.

import type { Bitmap, Shape } from "../../picture/shapes.js";
import { hex, OWN_ID } from "./markup.js";

export class Schemes {
  /** The colour that is written for each pair of a light and a dark one. */
  readonly #written = new Map<number, number>();
  /** The dark colour for each written one. */
  readonly #dark = new Map<number, number>();

  /** A written colour stands for one dark colour. If it is taken, it is changed imperceptibly. */
  #colour(light: number, dark: number): number {
    const pair = light * 2 ** 24 + dark;
    let written = this.#written.get(pair);
    if (written !== undefined) return written;
    written = light;
    for (let nudge = 1; this.#dark.has(written); nudge++)
      written = light ^ ((nudge & 3) | ((nudge & 12) << 6) | ((nudge >> 4) << 16));
    this.#written.set(pair, written);
    this.#dark.set(written, dark);
    return written;
  }

  #bitmap(light: Bitmap, dark: Bitmap): Bitmap {
    const pixels = () => {
      const darks = new Uint32Array(dark.pixels().buffer);
      const both = new Uint32Array(light.pixels().buffer);
      for (let at = 0; at < both.length; at++)
        both[at] = this.#colour((both[at] ?? 0) & 0xffffff, (darks[at] ?? 0) & 0xffffff);
      return new Uint8ClampedArray(both.buffer);
    };
    return { ...light, pixels };
  }

  /** The two lists differ only in their colours. */
  pair(light: Shape[], dark: Shape[]): Shape[] {
    return light.map((shape, index) => {
      const other = dark[index];
      if (shape.kind === "group" && other?.kind === "group")
        return { ...shape, shapes: this.pair(shape.shapes, other.shapes) };
      if (shape.kind === "bitmap" && other?.kind === "bitmap") return this.#bitmap(shape, other);
      if (shape.kind === "group" || shape.kind === "bitmap" || other?.kind !== shape.kind)
        throw new Error("the light and the dark picture differ in more than colour");
      const paired = (paint: "fill" | "stroke") =>
        shape[paint] === undefined ? undefined : this.#colour(shape[paint], other[paint] ?? 0);
      return { ...shape, fill: paired("fill"), stroke: paired("stroke") };
    });
  }

  /** In a page the scheme is the page's, since many pages stay light whatever their reader prefers. */
  rules(markup: string, inPage: boolean): string {
    const used = new Set(markup.match(/(?:fill|stroke)="#\w{6}"/g));
    const swaps = [...this.#dark].flatMap(([light, dark]) =>
      ["fill", "stroke"].map((paint) => {
        const written = `${paint}="${hex(light)}"`;
        const value = inPage ? `light-dark(${hex(light)},${hex(dark)})` : hex(dark);
        if (!used.has(written) || light === dark) return "";
        return `#${OWN_ID} [${written}]{${paint}:${value}}`;
      }),
    );
    return swaps.join("");
  }
}
