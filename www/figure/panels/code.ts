import { writeClipboard } from "../../clipboard.js";
import { html, nothing, type TemplateResult } from "../../lit/index.js";
import type { CodePanel } from "../../story/panel.js";
import type { Player } from "../player.js";

const COPIED_MS = 2000;

async function copyProgram(player: Player, program: string): Promise<void> {
  const { status } = player;
  const say = status.words.teaching.code;
  const copied = await writeClipboard(program);
  status.copy = copied ? {} : { uncopied: program };
  player.announce(copied ? say.copied : say.byHand);
  if (!copied) return;
  setTimeout(() => {
    status.copy = undefined;
    player.refresh();
  }, COPIED_MS);
}

const line = ({ depth, text, faulty, value, tone }: CodePanel["lines"][number]): TemplateResult =>
  html`<li class="depth-${depth} ${tone}" aria-current=${value === undefined ? nothing : "step"}
    ><code class=${faulty ? "faulty" : ""}>${text}</code><b>${value}</b></li>`;

export function code({ title, dialect, copy, lines }: CodePanel, player: Player): TemplateResult {
  const { words, copy: outcome } = player.status;
  const say = words.teaching.code;
  const tabs = Object.entries(say.dialects).map(([name, label]) => {
    const choose = () => player.edit({ code: name === "pseudo" ? undefined : name });
    return html`<button aria-pressed=${name === dialect} @click=${choose}>${label}</button>`;
  });
  const label = outcome && !outcome.uncopied ? say.copied : copy?.label;
  const button =
    copy &&
    html`<button class="copy" @click=${() => copyProgram(player, copy.program())}>${label}</button>`;
  const byHand =
    outcome?.uncopied &&
    html`<p class="footnote">${say.byHand}</p>
      <textarea readonly rows="6" aria-label=${say.copy} .value=${outcome.uncopied}></textarea>`;
  return html`<div class="panel code" role="group" aria-label=${title}>
    <p class="heading"><span class="title">${title}</span>${button}</p>
    <div class="dialects">${tabs}</div>
    ${byHand}
    <ol>${lines.map(line)}</ol>
  </div>`;
}
