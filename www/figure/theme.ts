import { THEME_COLOURS, type Theme } from "../picture/colour.js";
import { resolveColour } from "../render/canvas.js";

export const colourOfProbe = (probe: Element): number =>
  resolveColour(getComputedStyle(probe).color);

/** Each probe is an element whose text colour is one of the theme's custom properties. */
export function readTheme(probes: Element): Theme {
  const { fontFamily, fontSize } = getComputedStyle(probes);
  const colours = THEME_COLOURS.map((name, place) => [
    name,
    colourOfProbe(probes.children[place] ?? probes),
  ]);
  return { ...Object.fromEntries(colours), fontFamily, fontSize: Number.parseFloat(fontSize) };
}
