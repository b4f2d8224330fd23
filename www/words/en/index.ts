// All that a figure says. Every other language has the same files, with the same shape.

import type { Language } from "../phrase.js";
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

export const en = {
  language: "en" as Language,
  /** Sentences, one after another. */
  joined: (sentences: (string | false | undefined)[]) => sentences.filter(Boolean).join(" "),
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

export type Words = typeof en;
