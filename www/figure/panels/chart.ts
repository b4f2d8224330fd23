import type { Pair } from "../../board/squares.js";
import { html, svg, type TemplateResult } from "../../lit/index.js";
import type { ChartPanel } from "../../story/panel.js";
import { coloured } from "../../words/markup.js";
import { plain, type Tone } from "../../words/phrase.js";
import { titled } from "./heading.js";

const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

export function chart(panel: ChartPanel, tones: Pair<Tone>): TemplateResult {
  const { title, reading, columns, current, round, lastRound, ends } = panel;
  const bars = panel.bars.map(
    ({ x, width, height, tone, age }) =>
      svg`<rect class="${tone} ${age}" x=${x} y=${100 - height} width=${width} height=${height} />`,
  );
  const labels = panel.labels.map((label) => html`<span>${coloured(label, tones)}</span>`);

  function scrub(event: PointerEvent): void {
    const area = event.currentTarget as Element;
    if (event.type === "pointerdown" && event.button === 0) area.setPointerCapture(event.pointerId);
    if (!area.hasPointerCapture(event.pointerId)) return;
    const { left, width } = area.getBoundingClientRect();
    panel.scrub((event.clientX - left) / width);
  }

  function press(event: KeyboardEvent): void {
    const by = KEYS[event.key];
    if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    panel.turn(by);
  }

  const plot = html`<div
    class="plot" role="slider" tabindex="0" aria-label=${title}
    aria-valuemin="0" aria-valuemax=${lastRound} aria-valuenow=${round} aria-valuetext=${plain(reading)}
    @pointerdown=${scrub} @pointermove=${scrub} @keydown=${press}
  >
    <div class="bars"><svg viewBox="0 0 ${columns} 100" preserveAspectRatio="none" aria-hidden="true">
      <rect class="now" x=${current} width="1" height="100" />${bars}
    </svg></div>
    <div class="axis ${ends ? "ends" : ""}" aria-hidden="true">${labels}</div>
  </div>`;
  return titled(panel, tones, plot);
}
