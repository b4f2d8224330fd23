// What a worksheet asks of a path.

import { weighsCosts } from "../../board/searches.js";
import { USUAL_MUD_COST } from "../../generated/limits.js";
import type { ScenePage } from "../page.js";

const SEARCHES = { costs: "dijkstra", deep: "depth-first", layers: "one-way" };

/** By hand, two fronts and estimates would need their rules for ties, so it asks for neither. */
export const sheet: ScenePage["sheet"] = (settings, words) => {
  const say = words.pathSheet;
  const { from = [], to, search, versus, mud } = settings;
  const isWeighed = !!mud && (weighsCosts(search) || weighsCosts(versus));
  const kind = isWeighed ? "costs" : search === "depth-first" ? "deep" : "layers";
  const how =
    kind === "costs" ? say.costs(String(settings["mud-cost"] ?? USUAL_MUD_COST)) : say[kind];
  return {
    changes: { search: SEARCHES[kind], versus: undefined, ...(!isWeighed && { mud: undefined }) },
    task: words.joined([how, from.length > 1 && say.nearest, to && say[`${kind}End`]]),
    route: to && (kind === "deep" ? words.worksheet.onlyRoute : words.worksheet.oneRoute),
    blank: to && (isWeighed ? [say.cost, "cost"] : [say.moves, "moves"]),
  };
};
