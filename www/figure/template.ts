// The figure's shadow DOM, as a function of its state.

import { html, nothing, type TemplateResult } from "lit-html";
import { THEME_COLOURS } from "../draw/colour.js";
import type { Scene } from "../scenes/scene.js";
import type { Words } from "../words/en.js";
import { coloured, type Language, type Phrase } from "../words/phrase.js";
import { type Clock, SPEEDS } from "./clock.js";

export interface Display {
  canvas: HTMLCanvasElement;
  clock: Clock;
  scene: Scene | undefined;
  words: Words;
  language: Language;
  classes: string;
  /** Takes the key's place: what is known about a square, or a hint. */
  note: Phrase[];
  error: string | undefined;
  progress: number | undefined;
  /** For screen readers. */
  announcement: string;
  zoomable: boolean;
  actions: {
    seek(step: number): void;
    toggle(): void;
    setSpeed(speed: number): void;
    /** By a factor, or back to the whole board. */
    zoom(factor?: number): void;
    present(): void;
  };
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
  { words, scene }: Display,
  name: keyof typeof ICONS,
  act: () => void,
  idle = false,
): TemplateResult {
  const label = words.controls[name];
  // `aria-disabled` keeps the focus on a button that has just reached the end.
  return html`<button class=${name} aria-label=${label} title=${label} ?disabled=${!scene} aria-disabled=${idle} @click=${act}><svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}/></svg></button>`;
}

function transport(display: Display): TemplateResult {
  const { scene, clock, words, actions } = display;
  const { step, playing, speed } = clock;
  const steps = scene?.steps ?? 0;
  const counter = scene?.counter(step) ?? "";
  const value = (event: Event) => Number((event.target as HTMLInputElement).value);
  return html`<div class="transport">
    ${button(display, playing ? "pause" : "play", actions.toggle)}
    ${button(display, "back", () => actions.seek(step - 1), step === 0)}
    ${button(display, "forward", () => actions.seek(step + 1), step === steps)}
    <div class="timeline"><input type="range" aria-label=${words.controls.timeline} aria-valuetext=${counter} max=${steps} ?disabled=${!scene} @input=${(event: Event) => actions.seek(value(event))}>
    <span class="counter">${counter}</span></div>
    <select aria-label=${words.controls.speed} title=${words.controls.speed} @change=${(event: Event) => actions.setSpeed(value(event))}>
      ${SPEEDS.map((choice) => html`<option value=${choice} ?selected=${choice === speed}>${choice}×</option>`)}
    </select>
    ${document.fullscreenEnabled ? button(display, "present", actions.present) : nothing}
  </div>`;
}

function legend(display: Display): TemplateResult {
  const { scene, note, zoomable, actions } = display;
  const key = scene?.key.map(
    ({ swatch, label }) =>
      html`<span class=${swatch ? "entry" : "remark"}>${swatch && html`<i class=${swatch}></i>`}${label}</span>`,
  );
  const lines = note.map(
    (line) => html`<p>${coloured(line, scene?.tones ?? ["king", "knight"])}</p>`,
  );
  return html`<div class="legend">
    ${note.length ? html`<div class="note">${lines}</div>` : html`<div class="key">${key}</div>`}
    ${zoomable ? html`<div class="zoom">${button(display, "zoomOut", () => actions.zoom(0.5))}${button(display, "zoomIn", () => actions.zoom(2))}${button(display, "fit", () => actions.zoom())}</div>` : nothing}
  </div>`;
}

export function template(display: Display): TemplateResult {
  const { scene, clock, words, error, progress } = display;
  const { step } = clock;
  return html`<i class="host probe"></i><div class="figure ${display.classes}" lang=${display.language} role="group" aria-label=${words.controls.figure}>
      <div class="probes">${THEME_COLOURS.map((name) => html`<i class="${name} probe"></i>`)}</div>
      <div class="layout">
        <div class="main">
          <div class="stage">
            ${display.canvas}
            ${scene ? nothing : html`<slot></slot>`}
            ${progress === undefined ? nothing : html`<label class="progress">${words.controls.searching}<progress value=${progress}></progress></label>`}
          </div>
          ${legend(display)}
          ${error ? html`<p class="sentence error" role="alert">${error}</p>` : html`<p class="sentence">${scene && coloured(scene.sentence(step), scene.tones)}</p>`}
          ${scene?.task?.(step)}
          ${transport(display)}
        </div>
        ${scene?.aside ? html`<div class="aside">${scene.aside(step)}</div>` : nothing}
      </div>
      <p class="spoken" role="status">${display.announcement}</p>
    </div>`;
}
