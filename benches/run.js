// `npm run bench [TABLE...]`: the tables of docs/performance.md.

import "../build/build.js";
import { fail } from "../build/shell.js";
import { measureNatively } from "./native.js";

// Imported late: it needs the packages that the build installs.
const { TABLES, measureInBrowser } = await import("./browser.js");

const known = ["native", "growth", ...Object.keys(TABLES), "opening", "page", "check", "size"];
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
for (const name of names) {
  if (!known.includes(name)) fail(`Unknown table "${name}": choose from ${known.join(", ")}.`);
}
if (names.includes("native")) measureNatively();
if (names.includes("growth")) await (await import("./growth.js")).measureGrowth();
const inBrowser = names.filter((name) => name !== "native" && name !== "growth");
if (inBrowser.length > 0) await measureInBrowser(inBrowser);
