// The page's choice of search, and of another to run beside it.

import type { Attributes } from "../../attributes.js";
import { isContrast } from "../../engine/contrasts.js";
import { sameSquare } from "../../engine/squares.js";
import { html, type TemplateResult } from "../../lit/index.js";
import { reconciled } from "../../story/clashes.js";
import { type Kit, layoutOf, readerOf } from "../../story/page.js";
import type { Square } from "../../types.js";
import { squaresCode } from "../../words/names.js";
import { option } from "../piece/picker.js";

const WORDS = {
  en: {
    search: "Search",
    algorithm: "Algorithm",
    names: {
      "one-way": "Breadth-first",
      "depth-first": "Depth-first",
      dijkstra: "Dijkstra",
      "a-star": "A*",
    },
    ways: { "one-way": "One-way", "two-way": "Two-way", compare: "Compare", flood: "Flood" },
    aims: { aimed: "To the target", flood: "Flood" },
    versus: "Versus",
    rivals: {
      "": "Alone",
      "one-way": "vs BFS",
      "two-way": "vs two-way",
      "depth-first": "vs depth-first",
      dijkstra: "vs Dijkstra",
      "a-star": "vs A*",
    },
  },
  zh: {
    search: "搜索",
    algorithm: "算法",
    names: {
      "one-way": "广度优先",
      "depth-first": "深度优先",
      dijkstra: "Dijkstra",
      "a-star": "A*",
    },
    ways: { "one-way": "单向", "two-way": "双向", compare: "对比", flood: "全图" },
    aims: { aimed: "到终点", flood: "全图" },
    versus: "对手",
    rivals: {
      "": "单独运行",
      "one-way": "对比 BFS",
      "two-way": "对比双向",
      "depth-first": "对比深度优先",
      dijkstra: "对比 Dijkstra",
      "a-star": "对比 A*",
    },
  },
};

/** For a flood that gets a target: where it last stood on this board, or else the corner farthest from the start. */
function targetFor(now: Attributes, past: Attributes[]): string | undefined {
  const [layout, [start = [0, 0] as Square]] = [layoutOf(now), readerOf(now).squares("from") ?? []];
  const earlier =
    readerOf(past.find(({ to, board }) => to && board === now.board) ?? {}).squares("to") ?? [];
  const last = earlier.filter((square) => !sameSquare(square, start));
  const far = (at: number, side: number) => (2 * at < side - 1 ? side - 1 : 0);
  const corner: Square = [far(start[0], layout.width), far(start[1], layout.height)];
  return squaresCode(last.length ? last : [corner], layout);
}

export function searchControls(kit: Kit): TemplateResult {
  const [{ state, folded, segments, notice }, words] = [kit, WORDS[kit.language]];
  const { search = "", versus = "", to } = state;
  // A mistake has its own kind of search, so any choice here ends it.
  const change = (changes: (now: Attributes) => Attributes) =>
    kit.editPlain((now) => reconciled(now, changes(now)), "search");
  const aimed = (now: Attributes) => ({ to: now.to ?? targetFor(now, kit.past) });
  const chooseWay = (way: string) =>
    change((now) => {
      if (way === "flood") return { to: undefined };
      // A prediction follows only one search.
      return {
        ...aimed(now),
        ...(way !== "aimed" && { search: way }),
        ...(way === "compare" && { predict: undefined }),
      };
    });
  const menu = (label: string, name: "search" | "versus", choices: string[][], current: string) =>
    html`<select aria-label=${label} @change=${({ target }: Event) => change(() => ({ [name]: (target as HTMLSelectElement).value || undefined }))}>${choices.map(([value = "", text = ""]) => option(value, text, value === current))}</select>`;

  const other = isContrast(search);
  // Compare sets the two breadth-first searches side by side, and in a flood they are one.
  const isRival = ([name = ""]: string[]) => {
    if (name === versus) return true;
    if (name === "one-way") return other;
    if (name === "two-way") return other && !!to;
    return name !== search;
  };
  const ways = other
    ? segments(words.aims, to ? "aimed" : "flood", chooseWay)
    : segments(words.ways, to ? search : "flood", chooseWay);
  const way = words.ways[(to ? search : "flood") as keyof typeof words.ways];
  const chosen = other ? words.names[search] : versus ? "BFS" : way;
  const rival = versus && words.rivals[versus as keyof typeof words.rivals];
  return folded(
    "search",
    words.search,
    html`<div class="row">
        ${menu(words.algorithm, "search", Object.entries(words.names), other ? search : "one-way")}
        ${to && search === "compare" ? "" : menu(words.versus, "versus", Object.entries(words.rivals).filter(isRival), versus)}
      </div>
      ${ways}${notice("search")}`,
    `${chosen ?? ""} ${rival}`.trim(),
  );
}
