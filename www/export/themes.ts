// The figure's own colours, for where no browser works them out. The style sheet is their one source.

import type { Theme } from "../picture/colour.js";
import { THEME_COLOURS } from "../picture/colour.js";
import styles from "../picture/colours.css";
import { SVG_FONT } from "../render/svg/document.js";

/** Each is declared twice: for the light theme, and then for the dark. */
function declared(place: number): Theme {
  const colours = THEME_COLOURS.map((name) => {
    const found =
      [...styles.matchAll(new RegExp(`--kw-${name}, ?#(..)(..)(..)`, "g"))][place] ?? [];
    return [name, Number.parseInt(found.slice(1).reverse().join(""), 16)];
  });
  return { ...Object.fromEntries(colours), fontFamily: SVG_FONT, fontSize: 16 };
}

export const LIGHT = declared(0);
export const DARK = declared(1);

export const isOwn = (theme: Theme): boolean =>
  [LIGHT, DARK].some((own) => THEME_COLOURS.every((name) => own[name] === theme[name]));
