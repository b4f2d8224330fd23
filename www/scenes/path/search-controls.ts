// The page's choice of search, and of another to run beside it.

import { isContrast, type SearchName } from "../../board/searches.js";
import { sameSquare } from "../../board/squares.js";
import { html, nothing, type TemplateResult } from "../../lit/index.js";
import { makingRoom } from "../../settings/clashes.js";
import { readSettings } from "../../settings/read.js";
import { hasEffect } from "../../settings/resolve.js";
import { DEFAULT_SCENE, SAMPLE_SIZE } from "../../settings/scenes.js";
import {
  type Attributes,
  layoutOf,
  pick,
  type Settings,
  writeSettings,
} from "../../settings/schema.js";
import type { Square } from "../../types.js";
import { choicesOf, menu } from "../menu.js";
import type { Kit } from "../page.js";

/** For a flood that gets a target: where it last stood on this board, or else the farthest corner. */
function targetFor(now: Settings, past: Attributes[]): Square[] {
  const { from } = now;
  const board = layoutOf(now) ?? SAMPLE_SIZE;
  const [start = [0, 0] as Square] = from ?? [];
  const { board: size, edges } = writeSettings(pick(now, ["board", "edges"]));
  const earlier = past.find((each) => each.to && each.board === size && each.edges === edges) ?? {};
  const last = readSettings(earlier, ["to"]).to?.filter((square) => !sameSquare(square, start));
  const farEdge = (at: number, length: number) => (2 * at < length - 1 ? length - 1 : 0);
  return last?.length ? last : [[farEdge(start[0], board.width), farEdge(start[1], board.height)]];
}

export function searchControls(kit: Kit): TemplateResult {
  const { folded, segments, notice } = kit;
  const { search = "two-way", versus, to, scene = DEFAULT_SCENE } = kit.settings;
  const say = kit.words.searchMenu;
  const contrast = isContrast(search) ? search : undefined;

  // A mistake has its own kind of search, so any choice here ends it.
  const change = (changes: (now: Settings) => Settings) =>
    kit.editWithoutMistake((now) => makingRoom(now, changes(now)), "search");

  const chooseWay = (way: keyof typeof say.ways | "aimed") =>
    change((now) => {
      if (way === "flood") return { to: undefined };
      const changes: Settings = { to: now.to ?? targetFor(now, kit.past) };
      if (way !== "aimed") changes.search = way;
      // A prediction follows only one search.
      if (way === "compare") changes.predict = undefined;
      return changes;
    });

  /** Compare sets the two breadth-first searches side by side, and in a flood they are one. */
  function canRace(rival: SearchName | ""): boolean {
    if (rival === versus) return true;
    if (rival === "one-way") return !!contrast;
    return rival === "two-way" ? !!contrast && !!to : rival !== search;
  }

  const isOffered = ([value]: [string, string]) => hasEffect(scene, { name: "search", value });
  const names = choicesOf(say.names).filter(isOffered);
  const algorithms = menu(say.algorithm, names, contrast ?? "one-way", (search) =>
    change(() => ({ search })),
  );
  const rivals = choicesOf(say.rivals)
    .filter(isOffered)
    .filter(([rival]) => canRace(rival));
  const rivalMenu = menu(say.versus, rivals, versus ?? "", (rival) =>
    change(() => ({ versus: rival || undefined })),
  );
  const way = to && !isContrast(search) ? search : "flood";
  const ways = contrast
    ? segments<"aimed" | "flood">(say.aims, to ? "aimed" : "flood", chooseWay)
    : segments<keyof typeof say.ways>(say.ways, way, chooseWay);

  const name = contrast ? say.names[contrast] : versus ? "BFS" : say.ways[way];
  return folded(
    "search",
    say.search,
    html`<div class="row">${algorithms} ${way === "compare" ? nothing : rivalMenu}</div> ${ways}${notice("search")}`,
    versus ? `${name} ${say.rivals[versus]}` : name,
  );
}
