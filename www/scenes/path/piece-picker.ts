// The page's choice of piece, with a diagram of its moves.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { engine } from "../../engine/slot.js";
import { MAX_LEAP } from "../../generated/limits.js";
import type { Kit } from "../../story/page.js";

const WORDS = {
  en: {
    piece: "Piece",
    pieces: {
      knight: "Knight",
      king: "King",
      "0,1": "Four-neighbour grid",
      "1,3": "Camel",
      "2,3": "Zebra",
      "1,4": "Giraffe",
    },
    otherLeaper: "Another leaper",
    leap: ["Leap a", "Leap b"],
    moves: (count: number) => `The piece's ${count} moves`,
  },
  zh: {
    piece: "棋子",
    pieces: {
      knight: "骑士",
      king: "国王",
      "0,1": "四邻接网格",
      "1,3": "骆驼",
      "2,3": "斑马",
      "1,4": "长颈鹿",
    },
    otherLeaper: "其他跳法",
    leap: ["跳距 a", "跳距 b"],
    moves: (count: number) => `棋子的 ${count} 种走法`,
  },
};

/** The leaper that was last typed. Its fields stay, even if its numbers are a named piece's. */
let typed: string | undefined;

const leapsOf = (piece = "") => piece.split(",").map(Number) as [number, number];

export function piecePicker(kit: Kit): TemplateResult {
  const { state, edit, group, notice, numberField } = kit;
  const words = WORDS[kit.language];
  const piece = state.piece ?? "knight";
  const leaps = leapsOf(piece);
  const named = piece in words.pieces && piece !== typed;
  // A figure that has a state has its wasm too.
  const moves = state.piece && engine().pieceMoves(piece.includes(",") ? leaps : piece);

  const choose = ({ target }: Event) => {
    typed = undefined;
    edit({ piece: (target as HTMLSelectElement).value }, "piece");
  };
  const leapField = (label: string, axis: number) =>
    numberField({
      label,
      value: String(leaps[axis]),
      place: "piece",
      min: 0,
      max: MAX_LEAP,
      commit: (value) =>
        edit((now) => {
          typed = leapsOf(now.piece).with(axis, Number(value)).join();
          return { piece: typed };
        }, "piece"),
    });
  const option = (value: string, label: string, selected: boolean) =>
    html`<option value=${value} .selected=${live(selected)}>${label}</option>`;
  return group(
    words.piece,
    html`<div class="row">
        <div class="stack">
          <select aria-label=${words.piece} @change=${choose}>
            ${Object.entries(words.pieces).map(([value, label]) => option(value, label, named && value === piece))}
            ${option("3,4", words.otherLeaper, !named)}
          </select>
          ${named ? "" : html`<div class="row">${words.leap.map(leapField)}</div>`}
        </div>
        ${moves ? diagram(moves, words.moves(moves.length)) : nothing}
      </div>
      ${notice("piece")}`,
  );
}

function diagram(moves: [number, number][], label: string): TemplateResult {
  const reach = Math.max(2, ...moves.flat().map(Math.abs));
  const side = 2 * reach + 1;
  const rules = Array.from(
    { length: side - 1 },
    (_, n) => `M${n + 1} 0v${side}M0 ${n + 1}h${side}`,
  );
  return html`<svg class="moves" viewBox="0 0 ${side} ${side}" role="img" aria-label=${label}>
    <path d=${rules.join("")} />
    ${moves.map(([dx, dy]) => svg`<rect x=${reach + dx + 0.1} y=${reach - dy + 0.1} width="0.8" height="0.8" rx="0.22" />`)}
    <circle cx=${side / 2} cy=${side / 2} r="0.34" />
  </svg>`;
}
