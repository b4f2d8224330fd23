import type { Words } from "../en/index.js";
import { varied } from "../variants.js";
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
import { BOARD, GRAPH, type Vocabulary } from "./vocabulary.js";

const wordsWith = (vocabulary: Vocabulary): Omit<Words, "on"> => ({
  language: "zh",
  joined: (sentences) => sentences.filter(Boolean).join(""),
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
    story: (ends) => pathStory(ends, vocabulary),
    teaching: (ends) => pathTeaching(ends, vocabulary),
  },
  escape: { story: escapeStory, teaching: escapeTeaching },
  infinite: { story: infiniteStory },
});

export const zh: Words = varied(wordsWith(BOARD), wordsWith(GRAPH));
