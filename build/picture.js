// `node build/picture.js`: draws the README's moving picture with the built package.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { renderSvg } from "knightwave/render";
import { root } from "./shell.js";

const picture = await renderSvg({ autoplay: "", loop: "", hide: "key slider labels" });
writeFileSync(process.argv[2] ?? join(root, "docs/rescue.svg"), picture);
