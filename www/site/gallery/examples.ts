import byScene from "scenes:examples";
import type { Example } from "../../story/example.js";

export const EXAMPLES: Example[] = Object.values(byScene)
  .flat()
  .sort((a, b) => a.rank - b.rank);

export const PICTURE_SIZE = { width: 360, height: 240 };

/** From the site's folder. */
export const pictureFile = ({ name }: Example, theme: "light" | "dark"): string =>
  `gallery/${name}.${theme}.svg`;
