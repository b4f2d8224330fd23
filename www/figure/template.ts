// The figure's shadow DOM, as a function of its state.

import { html, nothing, type TemplateResult } from "../lit/index.js";
import { THEME_COLOURS } from "../picture/colour.js";
import { coloured } from "../words/coloured.js";
import type { Phrase } from "../words/phrase.js";
import { translatable } from "../words/translatable.js";
import { SPEEDS } from "./clock.js";
import { panelsBeside, panelsUnder } from "./panels/panels.js";
import { findings, prompt } from "./panels/tasks.js";
import type { Player } from "./player.js";

export interface Display {
  player: Player;
  canvas: HTMLCanvasElement;
  classes: string;
  /** Takes the key's place: what is known about a square, or a hint. */
  note: Phrase[];
  zoomable: boolean;
  /** The attribute, for which a child in the slot stands in. */
  caption?: string | undefined;
  /** Absent where full screen is not allowed. */
  present?: (() => void) | undefined;
}

const ICONS = {
  play: "M8 5.5v13l10-6.5z",
  pause: "M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
  back: "m14.5 6-6 6 6 6",
  forward: "m9.5 6 6 6-6 6",
  present: "M4 9V5h4m8 0h4v4m0 6v4h-4m-8 0H4v-4",
  zoomIn: "M6 12h12m-6-6v12",
  zoomOut: "M6 12h12",
  fit: "M5 6h14v12H5zm4 4h6v4H9z",
};

function button(
  { player: { status, stage } }: Display,
  name: keyof typeof ICONS,
  act: () => void,
  idle = false,
): TemplateResult {
  const label = status.words.controls[name];
  // `aria-disabled` keeps the focus on a button that has just reached the end.
  return html`<button class=${name} aria-label=${label} title=${label} ?disabled=${!stage.story} aria-disabled=${idle} @click=${act}><svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}/></svg></button>`;
}

function transport(display: Display): TemplateResult {
  const { player } = display;
  const { story, frame } = player.stage;
  const { words } = player.status;
  const { clock } = player;
  const { step, playing, speed } = clock;
  const steps = story?.steps ?? 0;
  const counter = frame?.counter ?? "";
  const value = (event: Event) => Number((event.target as HTMLInputElement).value);
  return html`<div class="transport">
    ${button(display, playing ? "pause" : "play", () => player.toggle())}
    ${button(display, "back", () => player.seek(step - 1), step === 0)}
    ${button(display, "forward", () => player.seek(step + 1), step === steps)}
    <div class="timeline"><input type="range" aria-label=${words.controls.timeline} aria-valuetext=${counter} max=${steps} ?disabled=${!story} @input=${(event: Event) => player.seek(value(event))}>
    <span class="counter">${counter}</span></div>
    <select aria-label=${words.controls.speed} title=${words.controls.speed} @change=${(event: Event) => Object.assign(clock, { speed: value(event) })}>
      ${SPEEDS.map((choice) => html`<option value=${choice} ?selected=${choice === speed}>${choice}×</option>`)}
    </select>
    ${display.present ? button(display, "present", display.present) : nothing}
  </div>`;
}

function legend(display: Display): TemplateResult {
  const { player, note, zoomable } = display;
  const { frame } = player.stage;
  const key = frame?.key.map(
    ({ swatch, label }) =>
      html`<span class=${swatch ? "entry" : "remark"}>${swatch && html`<i class="${swatch} ${swatch === "both" ? frame.tones[1] : ""}"></i>`}${translatable(label)}</span>`,
  );
  const lines = note.map(
    (line) => html`<p>${coloured(line, frame?.tones ?? ["king", "knight"])}</p>`,
  );
  return html`<div class="legend">
    ${note.length ? html`<div class="note">${lines}</div>` : html`<div class="key ${zoomable ? "brief" : ""}">${key}</div>`}
    ${zoomable ? html`<div class="zoom">${button(display, "zoomOut", () => player.zoom(0.5))}${button(display, "zoomIn", () => player.zoom(2))}${button(display, "fit", () => player.zoom())}</div>` : nothing}
  </div>`;
}

export function template(display: Display): TemplateResult {
  const { player } = display;
  const { frame } = player.stage;
  const { words, error, progress, announcement } = player.status;
  const sentence = frame?.sentence ?? "";
  const described = frame?.description.join(" ");
  return html`<i class="host probe"></i><div class="figure ${display.classes}" lang=${words.language} translate="no" role="group" aria-label=${words.controls.figure} aria-describedby="caption">
      <div class="probes">${THEME_COLOURS.map((name) => html`<i class="${name} probe"></i>`)}</div>
      <div class="layout">
        <div class="main">
          <div class="stage">
            ${display.canvas}
            ${frame ? nothing : html`<slot></slot>`}
            ${progress === undefined ? nothing : html`<label class="progress">${words.controls.searching}<progress value=${progress}></progress></label>`}
          </div>
          ${legend(display)}${frame && panelsUnder(frame)}
          ${error ? html`<p class="sentence error" role="alert">${translatable(error)}</p>` : html`<p class="sentence">${translatable(sentence, frame && coloured(sentence, frame.tones))}</p>`}
          ${described ? html`<p class="described">${described}</p>` : nothing}
          ${frame?.prompt && prompt(frame.prompt, frame.tones, words.teaching.predict.title)}
        ${frame?.findings && findings(frame.findings)}
          ${transport(display)}
          <div id="caption" class="caption" translate="yes"><slot name="caption">${display.caption ? html`<p>${translatable(display.caption)}</p>` : nothing}</slot></div>
        </div>
        ${frame && panelsBeside(frame, player)}
      </div>
      <p class="spoken" role="status">${announcement}</p>
    </div>`;
}
