import type { Attributes } from "../../attributes.js";
import { MAX_COORDINATE } from "../../generated/limits.js";
import { html } from "../../lit/index.js";
import type { ScenePage } from "../../story/page.js";

const WORDS = {
  en: {
    intro:
      "How many {1 knight} moves join two points on a board with no edges? Drag them, or type coordinates up to 10¹⁵.",
    from: "Start",
    to: "Target",
  },
  zh: {
    intro: "在没有边界的棋盘上，{1 骑士}从一点到另一点要几步？拖动两点，或输入坐标，最大到 10¹⁵。",
    from: "起点",
    to: "终点",
  },
};

const page: ScenePage = {
  tab: { en: "Infinite", zh: "无限" },
  intro: (_, language) => WORDS[language].intro,
  controls({ language, state, edit, numberField }) {
    const fields = (["from", "to"] as const).flatMap((side) => {
      const point = (now: Attributes) => (now[side] ?? "0,0").split(",");
      return ["x", "y"].map((axis, place) =>
        numberField({
          label: `${WORDS[language][side]} ${axis}`,
          value: point(state)[place] ?? "",
          place: "board",
          min: -MAX_COORDINATE,
          max: MAX_COORDINATE,
          commit: (value) => edit((now) => ({ [side]: point(now).with(place, value).join() })),
        }),
      );
    });
    const isLong = /\d{12}/.test(`${state.from} ${state.to}`);
    return html`<div class="points ${isLong ? "long" : ""}">${fields}</div>`;
  },
};

export default page;
