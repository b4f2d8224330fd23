// The gallery. Each example makes one point.

import { html, type TemplateResult } from "lit-html";
import type { Attributes } from "../attributes.js";
import type { Language, Phrase } from "../words/phrase.js";
import type { Page } from "./page.js";

type Example = { attributes: Attributes } & Record<Language, [title: string, point: Phrase]>;

const EXAMPLES: Example[] = [
  {
    attributes: { scene: "rescue", board: "3x2", king: "a1", knight: "c1", deadline: "1" },
    en: ["Contest sample: saved", "The rescue contest's first sample. One move each is enough."],
    zh: ["赛题样例：得救", "营救赛题的第一个样例：各走一步就够了。"],
  },
  {
    attributes: { scene: "rescue", board: "3", king: "a1", knight: "a2", deadline: "1" },
    en: [
      "Contest sample: too late",
      "The second sample. They start side by side, but neither may wait.",
    ],
    zh: ["赛题样例：太迟", "第二个样例：双方起初紧挨着，但谁都不能原地等待。"],
  },
  {
    attributes: {
      scene: "rescue",
      board: "4x3",
      king: "a2",
      knight: "a3",
      walls: "b1-b3",
      view: "exact",
    },
    en: [
      "Touching, never meeting",
      "Both can reach a1, but one is there on odd ticks and the other on even ones.",
    ],
    zh: ["相触却不相遇", "双方都能到同一格，但一个在奇数时刻到，另一个在偶数时刻到。"],
  },
  {
    attributes: { scene: "rescue", board: "3", king: "a1", knight: "b2" },
    en: [
      "The centre of 3×3",
      "Every jump from the centre leaves the board, so the {1 knight} cannot make its move.",
    ],
    zh: ["3×3 的中心", "从中心出发的每一跳都会出界，{1 骑士}一步也走不了。"],
  },
  {
    attributes: { scene: "path", board: "8", from: "a1", to: "b2", search: "one-way" },
    en: [
      "a1 to b2",
      "In the open, a diagonal neighbour is two moves away. The corner makes it four.",
    ],
    zh: ["从 a1 到 b2", "在开阔处，斜对角的邻格只要两步；在角落里却要四步。"],
  },
  {
    attributes: { scene: "path", board: "100", from: "0,0", to: "30,50", search: "compare" },
    en: [
      "Contest sample: a race",
      "A sample from the Knight Moves contest. Both searches agree, but count the squares.",
    ],
    zh: ["赛题样例：比一比", "Knight Moves 赛题的样例。两种搜索答案相同，请比较访问的格数。"],
  },
  {
    attributes: {
      scene: "path",
      board: "61x37",
      from: "30,18",
      to: "0,36",
      piece: "0,1",
      search: "one-way",
      walls: "maze:7",
    },
    en: ["A maze", "At each fork the wave takes every branch at once, so it never has to guess."],
    zh: ["迷宫", "每到岔路口，波都同时进入所有分支，所以从来不必猜。"],
  },
  {
    attributes: {
      scene: "rescue",
      board: "1000",
      king: "300,400",
      knight: "820,640",
      deadline: "200",
      walls: "480,250-495,640 640,720-900,735 120,640-330,655",
    },
    en: [
      "A million squares",
      "The contest's largest board. Drag a piece: the whole search runs again as you move.",
    ],
    zh: ["一百万格", "赛题中最大的棋盘。拖动棋子，整个搜索会随之重新运行。"],
  },
  {
    attributes: { scene: "infinite", from: "1,2", to: "7,9" },
    en: [
      "Contest sample: (1,2) to (7,9)",
      "These points are close, so the small search does all the work.",
    ],
    zh: ["赛题样例：(1,2) 到 (7,9)", "两点很近，全靠小范围搜索。"],
  },
  {
    attributes: { scene: "infinite", from: "-4000000,1000000", to: "6000000,3500000" },
    en: [
      "Ten million apart",
      "Two legs cover nearly all of it, and the search at the end is as small as ever.",
    ],
    zh: ["相距一千万", "两段跳跃就走完了几乎全程，最后的搜索依然很小。"],
  },
];

/** The infinite board has room only for its own examples. */
export function gallery(page: Page): TemplateResult {
  const shown = EXAMPLES.filter(
    ({ attributes }) => page.scene !== "infinite" || attributes.scene === "infinite",
  );
  const button = (example: Example) => {
    const open = () => {
      // A teacher's way of stepping, and the panels, stay on wherever the board is small enough.
      const { by, panels } =
        Number.parseInt(example.attributes.board ?? "", 10) <= 100 ? page.state : {};
      page.open(
        { by, panels, ...example.attributes, autoplay: "" },
        { en: example.en[1], zh: example.zh[1] },
      );
      page.figure.scrollIntoView({ block: "nearest" });
    };
    return html`<button @click=${open}>${example[page.language][0]}</button>`;
  };
  return html`<div class="examples">${shown.map(button)}</div>`;
}
