// All that a figure says. Every other language has the same files, with the same shape.

import type { Language } from "../phrase.js";
import { varied } from "../variants.js";
import { code } from "./code.js";
import { story as escapeStory, teaching as escapeTeaching } from "./escape.js";
import * as figure from "./figure.js";
import { story as infiniteStory } from "./infinite.js";
import { type Ends, story as pathStory, teaching as pathTeaching } from "./path.js";
import { races } from "./races.js";
import { story as rescueStory, teaching as rescueTeaching } from "./rescue.js";
import { settings } from "./settings.js";
import { table } from "./table.js";
import * as teaching from "./teaching.js";
import * as tools from "./tools.js";
import { BOARD, GRAPH, type Vocabulary } from "./vocabulary.js";

const wordsWith = (vocabulary: Vocabulary) => ({
  language: "en" as Language,
  /** Sentences, one after another. */
  joined: (sentences: (string | false | undefined)[]) => sentences.filter(Boolean).join(" "),
  ...figure,
  controls: figure.controls(vocabulary),
  key: figure.key(vocabulary),
  counter: figure.counter(vocabulary),
  teaching: teaching.teaching(vocabulary),
  lateMark: teaching.lateMark(vocabulary),
  ...tools,
  routes: tools.routes(vocabulary),
  mud: tools.mud(vocabulary),
  tree: tools.tree(vocabulary),
  settings,
  races: races(vocabulary),
  table,
  code: code(vocabulary),
  rescue: { story: rescueStory, teaching: rescueTeaching },
  path: {
    story: (ends: Ends) => pathStory(ends, vocabulary),
    teaching: (ends: Ends) => pathTeaching(ends, vocabulary),
  },
  escape: { story: escapeStory, teaching: escapeTeaching },
  infinite: { story: infiniteStory },
});

export const en = varied(wordsWith(BOARD), wordsWith(GRAPH));

export type Words = typeof en;
