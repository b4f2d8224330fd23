// The line that says what a review assumed, and the fields that correct it.

import type { Corrections, ReviewSummary } from "../../generated/review/engine.js";
import { html, nothing, type TemplateResult } from "../../lit/index.js";
import type { CheckerWords } from "../../words/en/checker.js";
import { translatable } from "../../words/markup.js";
import { reveal, tick } from "../widgets.js";
import type { Played } from "./story/played.js";

const MOVES = { four: [0, 1], king: "king", knight: "knight" } as const;
type MovesName = keyof typeof MOVES;
const MOST_SYMBOLS = 12;

/** What it cannot tell, and so has not checked. */
function questionOf({ board, assumed }: ReviewSummary): "board" | "moves" | "walls" | undefined {
  return board && (["board", "moves", "walls"] as const).find((it) => assumed[it] === "unknown");
}

function lineOf({ summary, name, piece }: Played, words: CheckerWords): string {
  const { board, target, assumed } = summary;
  const say = words.run.assumed;
  const aim = target === undefined ? say.noTarget : say.target(name(target));
  if (!board) return say.listed([say.states, aim]);
  const walls = board.symbols.filter(({ wall }) => wall).map(({ symbol }) => symbol);
  return say.listed([
    assumed.board === "unknown" ? say.someBoard : say.board(board.height, board.width),
    board.moves.length > 0 && (piece ? say.moves[piece] : say.ownMoves(board.moves.length)),
    assumed.walls !== "unknown" && say.walls(walls.slice(0, 4), walls.length > 4),
    aim,
  ]);
}

export function assumptions(
  played: Played,
  corrections: Corrections,
  words: CheckerWords,
  correct: (corrections: Corrections) => void,
): TemplateResult {
  const { board, target } = played.summary;
  const say = words.run.assumed;
  const change = (changes: object) => correct({ ...corrections, ...changes });
  const typedIn = ({ target }: Event) => (target as HTMLInputElement).value;
  const chosen = Object.entries(MOVES).find(([, moves]) => moves === corrections.moves)?.[0] ?? "";
  const choices = Object.entries({ "": say.asItRan, ...say.moves });
  const moves = html`<label class="field"><span>${say.movesField}</span><select
    @change=${(event: Event) => change({ moves: MOVES[typedIn(event) as MovesName] })}>
    ${choices.map(([name, label]) => html`<option value=${name} .selected=${name === chosen}>${label}</option>`)}
  </select></label>`;
  const symbols = board?.symbols ?? [];
  const isWall = (symbol: string) => (wall: boolean) => {
    const walls = symbols.filter((each) => (each.symbol === symbol ? wall : each.wall));
    change({ walls: walls.map((each) => each.symbol) });
  };
  const walls = html`<div class="field" role="group" aria-label=${say.wallsField}><span>${say.wallsField}</span>
    <div class="symbols" translate="no">${symbols.slice(0, MOST_SYMBOLS).map(({ symbol, wall }) => tick(`“${symbol}”`, wall, isWall(symbol)))}</div></div>`;
  const question = questionOf(played.summary);
  const line = words.joined([lineOf(played, words), question && say.questions[question]]);
  const isUnknown = corrections.target && target === undefined;
  const hasSquares = !!board || corrections.board === false;
  return html`<details class="assumed">
    <summary @click=${reveal}><span>${translatable(line)} <u>${say.correct}</u></span></summary>
    <div class="row">
      ${board ? moves : nothing}
      <label class="field"><span>${say.targetField}</span><input autocomplete="off" placeholder=${say.none}
        .value=${corrections.target ?? (target === undefined ? "" : played.name(target))}
        @change=${(event: Event) => change({ target: typedIn(event).trim() || null })}></label>
      ${symbols.length ? walls : nothing}
    </div>
    ${isUnknown ? html`<p class="error" role="alert" .textContent=${say.unknownTarget(corrections.target ?? "")}></p>` : nothing}
    ${hasSquares ? tick(say.areSquares, !!board, (is) => change({ board: is ? undefined : false })) : nothing}
  </details>`;
}
