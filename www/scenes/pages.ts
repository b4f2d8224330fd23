// Each scene's part in the main page. It is apart from `stories.ts`, so that each script holds only its own.

import type { SceneName } from "../settings/schema.js";
import { escapePage } from "./escape/page.js";
import { graphPage } from "./graph/page.js";
import { infinitePage } from "./infinite/page.js";
import type { ScenePage } from "./page.js";
import { pathPage } from "./path/page.js";
import { rescuePage } from "./rescue/page.js";

export const SCENE_PAGES: Record<SceneName, ScenePage> = {
  rescue: rescuePage,
  path: pathPage,
  escape: escapePage,
  infinite: infinitePage,
  graph: graphPage,
};
