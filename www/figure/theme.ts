import { THEME_COLOURS, type Theme } from "../draw/colour.js";

let swatch: CanvasRenderingContext2D | null = null;

/** Any CSS colour as a number, by painting it. */
export function resolveColour(element: Element): number {
  swatch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!swatch) return 0;
  swatch.globalCompositeOperation = "copy";
  swatch.fillStyle = getComputedStyle(element).color;
  swatch.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = swatch.getImageData(0, 0, 1, 1).data;
  return red | (green << 8) | (blue << 16);
}

/** Each probe is an element whose text colour is one of the theme's custom properties. */
export function readTheme(probes: Element): Theme {
  const { fontFamily, fontSize } = getComputedStyle(probes);
  const colours = THEME_COLOURS.map((name, place) => [
    name,
    resolveColour(probes.children[place] ?? probes),
  ]);
  return { ...Object.fromEntries(colours), fontFamily, fontSize: Number.parseFloat(fontSize) };
}
