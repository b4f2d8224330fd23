// `node build/picture.js`: draws the README's moving picture with the built package.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { renderSvg } from "knightwave/render";
import { root } from "./shell.js";

const picture = await renderSvg({
  board: "34x20",
  king: "3,11",
  knight: "31,7",
  walls: "12,1-12,3 12,7-12,18 23,15-23,19 21,0-23,11",
  autoplay: "",
  loop: "",
  hide: "all",
});
writeFileSync(process.argv[2] ?? join(root, "docs/rescue.svg"), picture);
