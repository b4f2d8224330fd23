// The answer as text, to hold against a program's output.

import { html, nothing } from "../lit/index.js";
import { readerOf } from "../story/page.js";
import { type Page, pageOf } from "./page.js";
import { folded, notice } from "./widgets.js";

/** Whether every move is a step to one of the four neighbours. */
function takesSteps(page: Page): boolean {
  const piece = readerOf(page.state).piece();
  if (!piece || typeof piece === "string") return false;
  const moves = Array.isArray(piece) ? [piece] : piece.moves;
  return moves.every(([dx, dy]) => Math.abs(dx) + Math.abs(dy) === 1);
}

export function answerControls(page: Page): unknown {
  const { words, figure, state } = page;
  // They would give an exercise away.
  if (!pageOf(page.scene).answers || state.predict) return nothing;
  const button = (kind: keyof typeof words.answerKinds) =>
    html`<button @click=${() => page.attempt("answer", () => page.copy("answer", figure.writeAnswer(kind)))}>${words.answerKinds[kind]}</button>`;
  const routed = figure.outcome?.moves !== undefined;
  return folded(
    "answer",
    words.answer,
    html`<div class="row">
        ${button("distances")}${routed ? button("route") : nothing}${routed && takesSteps(page) ? button("letters") : nothing}
      </div>
      ${notice(page, "answer")}
      <p class="hint">${words.answerHint}</p>`,
  );
}
