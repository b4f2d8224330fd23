import type { Words } from "../en/index.js";
import { code } from "./code.js";
import { story as escapeStory, teaching as escapeTeaching } from "./escape.js";
import * as figure from "./figure.js";
import { story as infiniteStory } from "./infinite.js";
import { story as pathStory, teaching as pathTeaching } from "./path.js";
import { races } from "./races.js";
import { story as rescueStory, teaching as rescueTeaching } from "./rescue.js";
import { settings } from "./settings.js";
import { table } from "./table.js";
import * as teaching from "./teaching.js";
import * as tools from "./tools.js";

export const zh: Words = {
  language: "zh",
  joined: (sentences) => sentences.filter(Boolean).join(""),
  ...figure,
  ...teaching,
  ...tools,
  settings,
  races,
  table,
  code,
  rescue: { story: rescueStory, teaching: rescueTeaching },
  path: { story: pathStory, teaching: pathTeaching },
  escape: { story: escapeStory, teaching: escapeTeaching },
  infinite: { story: infiniteStory },
};
