import type { Pair } from "../../board/squares.js";
import { html, type TemplateResult } from "../../lit/index.js";
import type { Lane, QueuePanel, Slot } from "../../story/panel.js";
import { coloured } from "../../words/markup.js";
import type { Tone } from "../../words/phrase.js";
import { unlessChanged } from "../clicks.js";
import { titled } from "./heading.js";

function chip({ text, later, entry }: Slot, index: number, slots: Slot[]): TemplateResult {
  const beginsLayer = later && !slots[index - 1]?.later;
  const classes = beginsLayer ? "later boundary" : later ? "later" : "";
  if (!entry) return html`<li class="${classes} more">${text}</li>`;
  const { label, rank, point, choose } = entry;
  // A click leaves the focus here too, which must not keep a square lit.
  const focus = ({ target }: Event) => (target as Element).matches(":focus-visible") && point(true);
  return html`<li class=${classes}><button
    aria-label=${label}
    @pointerenter=${() => point(true)}
    @pointerleave=${() => point(false)}
    @focus=${focus}
    @blur=${() => point(false)}
    @click=${unlessChanged(text, choose)}
  >${text}${rank ? html` <small>${rank}</small>` : ""}</button></li>`;
}

const lane = (
  { name, counts, tone, columns, rows, slots, isStack }: Lane,
  tones: Pair<Tone>,
): TemplateResult =>
  html`<div class="lane ${tone} ${columns < 7 ? "wide" : ""} ${rows > 2 ? "alone" : ""}">
    <p>${coloured(name, tones)} <span>${counts}</span></p>
    <ol class=${isStack ? "stack" : ""}>${slots.map(chip)}</ol>
  </div>`;

export function queue(panel: QueuePanel, tones: Pair<Tone>): TemplateResult {
  const lanes = panel.lanes.map((each) => lane(each, tones));
  const footnote = panel.footnote ? html`<p class="footnote">${panel.footnote}</p>` : "";
  return titled(panel, tones, html`<div class="lanes">${lanes}</div>${footnote}`);
}
