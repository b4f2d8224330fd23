// The editor's tools.

import { html, type TemplateResult } from "lit-html";
import { MAX_SIDE } from "../generated/limits.js";
import { NO_SIDES } from "../scenes/registry.js";
import type { History } from "./history.js";
import { type Page, pageOf } from "./page.js";
import { folded, group, icon, kitOf, notice, numberField, segments } from "./widgets.js";

const UNDO = "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3";
const REDO = "m15 14 5-5-5-5m5 5H10a5.5 5.5 0 0 0 0 11h3";

export function historyButtons({ words }: Page, history: History): TemplateResult {
  const button = (direction: -1 | 1, label: string, path: string) =>
    html`<button class="tight" aria-label=${label} title=${label} aria-disabled=${!history.canGo(direction)} @click=${() => history.go(direction)}>${icon(path)}</button>`;
  return html`${button(-1, words.undo, UNDO)}${button(1, words.redo, REDO)}`;
}

export function boardControls(page: Page, history: History): TemplateResult {
  const { words, state, figure } = page;
  const size = state.board?.split("x") ?? ["", ""];
  const chooseTool = (tool: string) => {
    figure.setAttribute("tool", tool);
    page.refresh();
  };
  const sideField = (label: string, axis: number) =>
    numberField(page, {
      label,
      value: size[axis] ?? "",
      place: "board",
      min: 1,
      max: MAX_SIDE,
      commit(value) {
        // On a far larger board the pieces would shrink into one corner, so they spread out again.
        const spread =
          Number(value) > Math.max(100, 4 * Number(size[axis])) && state[page.scene.sides[1]];
        return page.edit({ board: size.with(axis, value).join("x"), ...(spread && NO_SIDES) });
      },
    });
  return group(
    words.board,
    html`<div class="row">
        ${segments(words.tools, figure.getAttribute("tool") ?? "move", chooseTool)}
        ${historyButtons(page, history)}
      </div>
      <div class="row">${[words.width, words.height].map(sideField)}${pageOf(page.scene).boardFields?.(kitOf(page))}</div>
      ${notice(page, "board")}`,
  );
}

const generator = { seed: "1", density: "25" };

export function wallControls(page: Page): TemplateResult {
  const { words, state } = page;
  const walls = (kind: string) =>
    `${kind === "maze" ? kind : `scatter:${generator.density}`}:${generator.seed}`;
  const generate = (kind: string) => {
    // Pressing the same button again asks for another board.
    if (page.state.walls === walls(kind))
      generator.seed = String((Number(generator.seed) + 1) % 2 ** 32);
    return page.edit({ walls: walls(kind) }, "walls");
  };
  const field = (name: keyof typeof generator, max: number) =>
    numberField(page, {
      label: words[name],
      value: generator[name],
      place: "walls",
      min: 0,
      max,
      commit(value) {
        generator[name] = value;
        const [kind] = /^(maze|scatter)/.exec(state.walls ?? "") ?? [];
        return kind ? page.edit({ walls: walls(kind) }, "walls") : page.refresh();
      },
    });
  return folded(
    "walls",
    words.walls,
    html`<div class="row">
        <button @click=${() => page.edit({ walls: undefined }, "walls")}>${words.clear}</button>
        <button @click=${() => generate("scatter")}>${words.scatter}</button>
        <button @click=${() => generate("maze")}>${words.maze}</button>
      </div>
      <div class="row">${field("seed", 2 ** 32 - 1)}${field("density", 90)}</div>
      ${notice(page, "walls")}`,
  );
}
