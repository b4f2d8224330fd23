// The figure's Chinese words, with every scene's. They load on demand.

import scenes from "scenes:words.zh";
import type { Words } from "../words/en.js";
import { zh as common } from "../words/zh.js";

export const zh: Words = { ...common, scenes };
