// The figure's shadow DOM, as a function of its state.

import { html, nothing, type TemplateResult } from "../lit/index.js";
import { THEME_COLOURS } from "../picture/colour.js";
import type { Frame, KeyEntry } from "../story/frame.js";
import { coloured, translatable } from "../words/markup.js";
import type { Phrase } from "../words/phrase.js";
import { SPEEDS } from "./clock.js";
import { panelsBeside, panelsUnder } from "./panels/panels.js";
import { findings, prompt } from "./panels/tasks.js";
import type { Player } from "./player.js";

export interface Looks {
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
  { player: { words, stage } }: Looks,
  name: keyof typeof ICONS,
  act: () => void,
  idle = false,
): TemplateResult {
  const label = words.controls[name];
  // `aria-disabled` keeps the focus on a button that has just reached the end.
  return html`<button class=${name} part=${name} aria-label=${label} title=${label} ?disabled=${!stage.story}
    aria-disabled=${idle} @click=${act}><svg viewBox="0 0 24 24" aria-hidden="true"><path
    d=${ICONS[name]}/></svg></button>`;
}

function transport(looks: Looks): TemplateResult {
  const { player } = looks;
  const { story, frame } = player.stage;
  const { words } = player.status;
  const { clock } = player;
  const { step, playing, speed } = clock;
  const steps = story?.steps ?? 0;
  const counter = frame?.counter ?? "";
  const value = (event: Event) => Number((event.target as HTMLInputElement).value);
  const scrub = (event: Event) =>
    player.scrub(value(event) / (Number((event.target as HTMLInputElement).max) || 1));
  // Under a pointer the thumb moves freely, and shows squares in flight. Keys go by whole moves.
  function grab(event: PointerEvent): void {
    (event.target as Element).setAttribute("step", "any");
    // A press leaves the walk even where it does not move the thumb.
    if (frame?.progress.walking && !event.button) scrub(event);
  }
  const release = ({ target }: Event) => {
    (target as Element).removeAttribute("step");
    player.release();
  };
  return html`<div class="transport" part="transport">
    ${button(looks, playing ? "pause" : "play", () => player.toggle())}
    ${button(looks, "back", () => player.seek(step - 1), step === 0)}
    ${button(looks, "forward", () => player.seek(step + 1), step === steps)}
    <div class="timeline" part="timeline"><input type="range" aria-label=${words.controls.timeline}
      aria-valuetext=${counter} ?disabled=${!story}
      @pointerdown=${grab} @input=${scrub} @pointerup=${release} @change=${release} @blur=${release}>
    <span class="counter">${counter}</span></div>
    <select part="speed" aria-label=${words.controls.speed} title=${words.controls.speed}
      @change=${(event: Event) => Object.assign(clock, { speed: value(event) })}>
      ${SPEEDS.map((choice) => html`<option value=${choice} ?selected=${choice === speed}>${choice}×</option>`)}
    </select>
    ${looks.present ? button(looks, "present", looks.present) : nothing}
  </div>`;
}

function keyEntry({ swatch, label }: KeyEntry, { tones }: Frame): TemplateResult {
  if (!swatch) return html`<span class="remark" part="remark">${translatable(label)}</span>`;
  const second = swatch === "both" ? tones[1] : "";
  return html`<span class="entry"><i class="${swatch} ${second}"></i>${translatable(label)}</span>`;
}

function legend(looks: Looks): TemplateResult {
  const { player, note, zoomable } = looks;
  const { frame } = player.stage;
  const lines = note.map(
    (line) => html`<p>${coloured(line, frame?.tones ?? ["king", "knight"])}</p>`,
  );
  const entries = frame?.key.map((entry) => keyEntry(entry, frame));
  const key = html`<div class="key ${zoomable ? "brief" : ""}">${entries}</div>`;
  const zoom = [
    button(looks, "zoomOut", () => player.zoom(0.5)),
    button(looks, "zoomIn", () => player.zoom(2)),
    button(looks, "fit", () => player.zoom()),
  ];
  return html`<div class="legend" part="legend">
    ${note.length ? html`<div class="note">${lines}</div>` : key}
    ${zoomable ? html`<div class="zoom">${zoom}</div>` : nothing}
  </div>`;
}

/** The canvas. Until there is a frame, the element's own children stand in for it. */
function board({ canvas, player: { stage, status } }: Looks): TemplateResult {
  const { progress, words } = status;
  const bar = html`<label class="progress">${words.controls.searching}<progress
    value=${progress}></progress></label>`;
  return html`<div class="stage">
    ${canvas} ${stage.frame ? nothing : html`<slot></slot>`} ${progress === undefined ? nothing : bar}
  </div>`;
}

function sentence(frame: Frame | undefined, error: string | undefined): TemplateResult {
  if (error) return html`<p class="sentence error" role="alert">${translatable(error)}</p>`;
  const words = frame && coloured(frame.sentence, frame.tones);
  return html`<p class="sentence" part="sentence">${translatable(frame?.sentence ?? "", words)}</p>`;
}

export function template(looks: Looks): TemplateResult {
  const { player } = looks;
  const { frame } = player.stage;
  const { words } = player;
  const { error, announcement } = player.status;
  const described = frame?.description.join(" ");
  const caption = looks.caption ? html`<p>${translatable(looks.caption)}</p>` : nothing;
  return html`<i class="host probe"></i><div
      class="figure ${looks.classes}" lang=${words.language} translate="no"
      role="group" aria-label=${words.controls.figure} aria-describedby="caption"
    >
      <div class="probes">${THEME_COLOURS.map((name) => html`<i class="${name} probe"></i>`)}</div>
      <div class="layout">
        <div class="main">
          ${board(looks)}
          ${legend(looks)}
          ${frame && panelsUnder(frame)}
          ${sentence(frame, error)}
          ${described ? html`<p class="described">${described}</p>` : nothing}
          ${frame?.prompt && prompt(frame.prompt, frame.tones, words.teaching.predict.title)}
          ${frame?.findings && findings(frame.findings)}
          ${transport(looks)}
          <div id="caption" class="caption" translate="yes"><slot name="caption">${caption}</slot></div>
        </div>
        ${frame && panelsBeside(frame, player)}
      </div>
      <p class="spoken" role="status">${announcement}</p>
    </div>`;
}
