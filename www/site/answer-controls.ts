// The answer as text, to hold against a program's output.

import { html, nothing } from "../lit/index.js";
import { pieceOf } from "../settings/scenes.js";
import type { Page } from "./page.js";
import { folded, notice } from "./widgets.js";

/** Whether every move is a step to one of the four neighbours. */
function takesSteps(page: Page): boolean {
  const piece = pieceOf(page.settings);
  if (!piece || typeof piece === "string") return false;
  const moves = Array.isArray(piece) ? [piece] : piece.moves;
  return moves.every(([dx, dy]) => Math.abs(dx) + Math.abs(dy) === 1);
}

export function answerControls(page: Page): unknown {
  const { words, figure, settings } = page;
  // They would give an exercise away.
  if (!page.scenePage.answers || settings.predict) return nothing;
  const button = (kind: keyof typeof words.answerKinds) => {
    const copy = () => page.attempt("answer", () => page.copy("answer", figure.writeAnswer(kind)));
    return html`<button @click=${copy}>${words.answerKinds[kind]}</button>`;
  };
  const routed = figure.outcome?.moves !== undefined;
  return folded(
    "answer",
    words.answer,
    html`<div class="row">
        ${button("distances")}
        ${routed ? button("route") : nothing}
        ${routed && takesSteps(page) ? button("letters") : nothing}
      </div>
      ${notice(page, "answer")}
      <p class="hint">${words.answerHint}</p>`,
  );
}
