// lit-html, loaded so that it stays out of the way of a host's own copy. Import it only from here.

// biome-ignore-all assist/source/organizeImports: the order is the point

import { restoreGlobals } from "./private-globals.js";
export { html, nothing, render, svg, type TemplateResult } from "lit-html";
export { keyed } from "lit-html/directives/keyed.js";
export { live } from "lit-html/directives/live.js";

restoreGlobals();
