// A piece's moves as a small board, on which each square is a switch.

import { type Axes, type NumberPair, pairOfMove } from "../../board/axes.js";
import { pairName } from "../../board/names.js";
import { sameSquare } from "../../board/squares.js";
import { html, type TemplateResult } from "../../lit/index.js";
import { clamp } from "../../picture/viewport.js";

export interface Diagram {
  moves: NumberPair[];
  axes: Axes | undefined;
  /** Whether to mark the horse's legs. */
  legs: boolean;
  label: string;
  hint: string;
  toggle(move: NumberPair): void;
}

/** Longer moves are only in the list beside it. */
const LEAST_REACH = 3;
const MOST_REACH = 7;

/** The diagram is one stop for Tab, and the arrows move within it. */
function moveFocus(event: KeyboardEvent, side: number): void {
  const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
  if (!stride) return;
  event.preventDefault();
  const cells = [...(event.currentTarget as Element).children];
  const next = cells.indexOf(event.target as Element) + stride;
  const overCentre = next === cells.length >> 1 ? next + stride : next;
  (cells[overCentre] as HTMLElement | undefined)?.focus();
}

export function diagram({ moves, axes, legs, label, hint, toggle }: Diagram): TemplateResult {
  const near = moves.map((move) => Math.max(...move.map(Math.abs)));
  const reach = clamp(
    Math.max(...near.filter((far) => far <= MOST_REACH)),
    LEAST_REACH,
    MOST_REACH,
  );
  const side = 2 * reach + 1;
  const cells = Array.from({ length: side * side }, (_, index) => {
    const move: NumberPair = [(index % side) - reach, reach - Math.floor(index / side)];
    const steps = Math.abs(move[0]) + Math.abs(move[1]);
    if (!steps) return html`<i></i>`;
    const made = moves.some((each) => sameSquare(each, move));
    const name = pairName(pairOfMove(move, axes));
    return html`<button class=${legs && steps === 1 ? "leg" : ""} tabindex=${index ? -1 : 0}
      aria-pressed=${made} aria-label=${name} title="${name} ${hint}" @click=${() => toggle(move)}></button>`;
  });
  return html`<div class="moves reach-${reach}" role="group" aria-label=${label}
    @keydown=${(event: KeyboardEvent) => moveFocus(event, side)}>${cells}</div>`;
}
