// Reads the figure's colours from its styles. A canvas could tell them, but may lie for privacy.

import { THEME_COLOURS, type Theme } from "../picture/colour.js";
import { clamp } from "../picture/viewport.js";

/** A probe's text colour, from any colour space. */
export function colourOfProbe(probe: HTMLElement): number {
  const computed = getComputedStyle(probe);
  // Mixing converts to sRGB. With `currentColor` in it, it would crash Safari 16.4.
  probe.style.backgroundColor = `color-mix(in srgb,${computed.color},${computed.color})`;
  // Either `rgb(255, 0, 0)` or `color(srgb 1 0 0)`.
  const mixed = computed.backgroundColor;
  const scale = mixed.startsWith("rgb") ? 1 : 255;
  const [red = 0, green = 0, blue = 0] = (mixed.match(/-?[\d.]+(e-\d+)?|none/g) ?? []).map((part) =>
    Math.round(clamp(Number(part) * scale, 0, 255)),
  );
  return red | (green << 8) | (blue << 16);
}

/** Each probe is an element whose text colour is one of the theme's custom properties. */
export function readTheme(probes: HTMLElement): Theme {
  const { fontFamily, fontSize } = getComputedStyle(probes);
  const colours = THEME_COLOURS.map((name, index) => [
    name,
    colourOfProbe(probes.children[index] as HTMLElement),
  ]);
  return { ...Object.fromEntries(colours), fontFamily, fontSize: Number.parseFloat(fontSize) };
}
