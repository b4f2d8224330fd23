// The figure's own colours, for where no browser works them out. The style sheet is their one source.

import { THEME_COLOURS, type Theme } from "../picture/colour.js";
import styles from "../picture/colours.css";
import { SVG_FONT } from "../render/svg/document.js";

/** Each is declared twice: for the light theme, and then for the dark. */
function declared(occurrence: 0 | 1): Theme {
  const colours = THEME_COLOURS.map((name) => {
    const found = [...styles.matchAll(new RegExp(`--kw-${name}, ?#(..)(..)(..)`, "g"))];
    const [, red, green, blue] = found[occurrence] ?? [];
    return [name, Number.parseInt(`${blue}${green}${red}`, 16)];
  });
  return { ...Object.fromEntries(colours), fontFamily: SVG_FONT, fontSize: 16 };
}

export const LIGHT = declared(0);
export const DARK = declared(1);

export const hasDefaultColours = (theme: Theme): boolean =>
  [LIGHT, DARK].some((own) => THEME_COLOURS.every((name) => own[name] === theme[name]));
