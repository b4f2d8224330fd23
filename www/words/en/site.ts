// All that the site's pages say around their figures.

import type { Language } from "../phrase.js";
import { page as escapePage } from "./escape.js";
import { examples } from "./examples.js";
import { page as graphPage } from "./graph.js";
import { grid } from "./grid.js";
import { page as infinitePage } from "./infinite.js";
import { page, teach, view } from "./page.js";
import { page as path, sheet as pathSheet, searchMenu } from "./path.js";
import { piece } from "./piece.js";
import { page as rescuePage } from "./rescue.js";
import { settings } from "./settings.js";
import { share } from "./share.js";
import { worksheet } from "./worksheet.js";

export const site = {
  language: "en" as Language,
  joined: (sentences: (string | false | undefined)[]) => sentences.filter(Boolean).join(" "),
  ...page,
  teach,
  view,
  examples,
  grid,
  piece,
  settings,
  share,
  worksheet,
  searchMenu,
  pathSheet,
  scenes: {
    rescue: rescuePage,
    path,
    escape: escapePage,
    infinite: infinitePage,
    graph: graphPage,
  },
};

export type PageWords = typeof site;
