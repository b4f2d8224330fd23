// The controls of each way to share.

import { html, nothing, type TemplateResult } from "../../lit/index.js";
import { translatable } from "../../words/markup.js";
import { group, segments, tick } from "../widgets.js";
import { saveFile, saveGif, savePng, saveScript, saveSvg } from "./downloads.js";
import { options } from "./options.js";
import type { Sharing, Way } from "./sharing.js";
import { isLocal } from "./snippets.js";

const ROWS = { link: 4, tag: 6, markdown: 9, iframe: 8, image: 5 };

function opening(sharing: Sharing): unknown {
  if (sharing.attributes.strip) return nothing;
  const { words, choices } = sharing;
  if (!sharing.attributes.predict)
    return group(
      words.opens,
      segments(words.openings, choices.opening ?? "step", (opening) => sharing.choose({ opening })),
    );
  const choose = (chosen: string) => sharing.choose({ withAnswers: chosen === "answers" });
  return group(
    words.opens,
    segments(words.questions, choices.withAnswers ? "answers" : "question", choose),
  );
}

const fileButton = (sharing: Sharing): TemplateResult =>
  html`<button class="primary" @click=${() => saveFile(sharing)}>${sharing.words.saveFile}</button>`;

const scriptButton = (sharing: Sharing): TemplateResult =>
  html`<button @click=${() => saveScript(sharing)}>${sharing.words.saveScript}</button>`;

function snippet(sharing: Sharing, way: Exclude<Way, "file">, extra?: unknown): unknown {
  const { words, snippet: text } = sharing;
  if (text === undefined) {
    if (way === "image") return nothing;
    if (sharing.mustBeMended) return html`<p class="warning">${words.mend}</p>`;
    return html`<p class="warning">${words.tooLarge[way]}</p>${fileButton(sharing)}`;
  }
  const area = () => document.querySelector("#share textarea") as HTMLTextAreaElement;
  const local =
    isLocal(location) && way !== "markdown" && (way !== "tag" || sharing.choices.source !== "own");
  const advice = words.localAdvice[way as keyof typeof words.localAdvice];
  const copyLabel = translatable(sharing.copied ? words.copied : words.copy[way]);
  const label = way === "image" ? words.markdown : words.ways[way];
  return html`<label class="field">
      <span class=${way === "image" ? "" : "unseen"}>${label}</span>
      <textarea readonly spellcheck="false" rows=${ROWS[way]} .value=${text}
        @focus=${() => area().select()}></textarea>
    </label>
    <div class="row">
      <button class=${way === "image" ? "" : "primary"} aria-live="polite"
        @click=${() => sharing.copy(area())}>${copyLabel}</button>
      ${extra}
    </div>
    ${local ? html`<p class="warning"><b>${words.local}</b> ${advice}</p>` : nothing}`;
}

function tag(sharing: Sharing): TemplateResult {
  const { words } = sharing;
  const { source = "here", pictured = false } = sharing.choices;
  const choose = (chosen: typeof source) => sharing.choose({ source: chosen });
  return html`${opening(sharing)}
    ${group(words.script, segments(words.sources, source, choose))}
    ${tick(words.picture, pictured, (pictured) => sharing.choose({ pictured }))}
    ${snippet(sharing, "tag", scriptButton(sharing))}
    ${source === "own" ? html`<p class="hint">${words.ownScript}</p>` : nothing}
    ${options(sharing)}`;
}

function image(sharing: Sharing): TemplateResult {
  const { words, gif } = sharing;
  const busy = !!gif;
  const isStill = !!sharing.attributes.strip;
  // One button both starts and cancels, so that the focus has somewhere to stay.
  const toggle = ({ detail: clicks }: MouseEvent) =>
    clicks > 1 || (gif ? gif.stop.abort() : saveGif(sharing));
  return html`<div class="row">
      <button class="primary" @click=${() => savePng(sharing)}>${words.png}</button>
      <button class=${busy ? "" : "primary"} ?disabled=${isStill}
        @click=${toggle}>${translatable(busy ? words.cancel : words.gif)}</button>
    </div>
    <div class="row">
      <button @click=${() => saveSvg(sharing, false)}>${words.svg}</button>
      <button ?disabled=${isStill} @click=${() => saveSvg(sharing, true)}>${words.movingSvg}</button>
    </div>
    <progress class=${busy ? "" : "idle"} aria-label=${words.drawing} value=${gif?.progress ?? 0}></progress>
    ${snippet(sharing, "image")}
    ${options(sharing)}`;
}

export const PANELS: Record<Way, (sharing: Sharing) => TemplateResult> = {
  link: (sharing) => html`${opening(sharing)}${snippet(sharing, "link")}${options(sharing)}`,
  tag,
  markdown: (sharing) =>
    html`${opening(sharing)}${snippet(sharing, "markdown", scriptButton(sharing))}${options(sharing)}`,
  iframe: (sharing) => html`${opening(sharing)}${snippet(sharing, "iframe")}${options(sharing)}`,
  image,
  file: (sharing) => html`${opening(sharing)}${fileButton(sharing)}${options(sharing)}`,
};
