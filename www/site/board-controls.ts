// The editor's tools.

import type { Attributes } from "../attributes.js";
import { MAX_SIDE } from "../generated/limits.js";
import { html, nothing, type TemplateResult } from "../lit/index.js";
import { NO_SIDES, placeNames } from "../scenes/registry.js";
import { type Page, pageOf } from "./page.js";
import { go } from "./store/actions.js";
import { toolOf } from "./store/state.js";
import type { Direction } from "./store/trail.js";
import { group, icon, notice, numberField, segments } from "./widgets.js";

const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 14 5-5-5-5m5 5H10a5.5 5.5 0 0 0 0 11h3",
};

export function historyButtons(page: Page): TemplateResult {
  const { words, store } = page;
  const button = (direction: Direction) =>
    html`<button class="tight" aria-label=${words[direction]} title=${words[direction]} aria-disabled=${!go(store.state, direction)} @click=${() => page.attempt("board", () => store.travel(direction))}>${icon(ICONS[direction])}</button>`;
  return html`${button("undo")}${button("redo")}`;
}

const sidesOf = ({ board }: Attributes): string[] => board?.split("x") ?? ["", ""];

/** A new size also brings the changes in `besides`. */
export function sizeFields(page: Page, besides: Attributes = {}): TemplateResult[] {
  const { words, state, scene } = page;
  const resize = (axis: number, value: string) => (now: Attributes) => {
    const size = sidesOf(now);
    // On a far larger board the pieces would shrink into one corner, so they spread out again.
    const squares = placeNames(scene).flatMap((name) => now[name]?.split(";") ?? []);
    const isPair = squares.length === 2 && now[placeNames(scene)[1] ?? "to"];
    const spread = isPair && Number(value) > Math.max(100, 4 * Number(size[axis]));
    return { board: size.with(axis, value).join("x"), ...(spread && NO_SIDES), ...besides };
  };
  const sideField = (label: string, axis: number) =>
    numberField(page, {
      label,
      value: sidesOf(state)[axis] ?? "",
      place: "size",
      min: 1,
      max: MAX_SIDE,
      commit: (value) => page.edit(resize(axis, value), "size"),
    });
  return [words.width, words.height].map(sideField);
}

/** In an exercise a tap answers, so a tool ends it. */
export function chooseTool(page: Page, tool: string): void {
  page.store.update({ tool });
  if (tool !== "move" && page.state.predict) page.edit({ predict: undefined });
}

export function toolControls(page: Page): TemplateResult {
  const { words, store, scene } = page;
  const [tool, adders] = [toolOf(store.state) ?? "move", pageOf(scene).tools?.[page.language]];
  const { mud, ...dry } = words.tools;
  const adding =
    adders &&
    html`<div class="row"><span class="hint tight">${words.addOrRemove}</span>${segments(adders as Record<string, string>, tool, (chosen) => chooseTool(page, chosen === tool ? "move" : chosen))}</div>
      ${tool in adders ? html`<p class="hint">${words.addHint}</p>` : nothing}`;
  return group(
    words.board,
    html`<div class="row">
        ${segments(scene.options.includes("mud") ? words.tools : (dry as Record<string, string>), tool, (chosen) => chooseTool(page, chosen))}
        ${historyButtons(page)}
      </div>
      ${adding}
      ${notice(page, "board")}`,
  );
}
