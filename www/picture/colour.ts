// Colours are `0xBBGGRR` numbers, as the wasm paints them.

/** Red, green and blue. */
export const channels = (colour: number): number[] =>
  [0, 8, 16].map((shift) => (colour >> shift) & 255);

export const css = (colour: number): string =>
  `rgb(${colour & 255},${(colour >> 8) & 255},${(colour >> 16) & 255})`;

export function mix(from: number, to: number, amount: number): number {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 255;
    mixed |= Math.round(start + (((to >> shift) & 255) - start) * amount) << shift;
  }
  return mixed;
}

/** Darker and more saturated. Mixing with black instead would turn amber brown. */
export function deepen(colour: number): number {
  let deep = 0;
  for (let shift = 0; shift < 24; shift += 8)
    deep |= (215 * (((colour >> shift) & 255) / 255) ** 1.6) << shift;
  return deep;
}

export const isLight = (colour: number): boolean =>
  0.3 * (colour & 255) + 0.59 * ((colour >> 8) & 255) + 0.11 * ((colour >> 16) & 255) > 135;

/** A colour for text that is legible on this one, and tinted by it. */
export const inkOn = (colour: number): number =>
  isLight(colour) ? mix(colour, 0, 0.78) : mix(colour, 0xffffff, 0.92);

export const THEME_COLOURS = [
  "king",
  "knight",
  "meeting",
  "fire",
  "mud",
  "wall",
  "paper",
  "ink",
  "ground",
] as const;

/** `paper` is an empty square, and `ground` what lies around the board. */
export type Theme = Record<(typeof THEME_COLOURS)[number], number> & {
  fontFamily: string;
  fontSize: number;
};
