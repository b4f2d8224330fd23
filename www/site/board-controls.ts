// The editor's tools.

import type { Size } from "../board/squares.js";
import { MAX_SIDE } from "../generated/limits.js";
import { html, nothing, type TemplateResult } from "../lit/index.js";
import { roleNames, SAMPLE_SIZE, takes } from "../settings/scenes.js";
import { removing, type Settings } from "../settings/schema.js";
import { travel } from "./document/editing.js";
import type { Direction } from "./document/history.js";
import type { Page } from "./page.js";
import { group, iconButton, notice, numberField, segments } from "./widgets.js";

const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 14 5-5-5-5m5 5H10a5.5 5.5 0 0 0 0 11h3",
};

/** Undo and Redo, of the page's figure unless told otherwise. */
export function historyButtons(
  page: Page,
  canGo = (direction: Direction) => !!travel(page.document, direction),
  go: (direction: Direction) => unknown = (direction) =>
    page.attempt("board", () => page.store.travel(direction)),
): TemplateResult {
  const button = (direction: Direction) =>
    iconButton(page.words[direction], ICONS[direction], () => go(direction), !canGo(direction));
  return html`${button("undo")}${button("redo")}`;
}

export function sizeFields(page: Page): TemplateResult[] {
  const roles = roleNames(page.scene);

  function resized(now: Settings, side: keyof Size, length: number): Settings {
    const old = now.board ?? SAMPLE_SIZE;
    const counts = roles.map((name) => now[name]?.length ?? 0);
    const isPair = counts.every((count, role) => count === (role < 2 ? 1 : 0));
    // On a far larger board the two would shrink into one corner, so they spread out again.
    const spreads = isPair && length > Math.max(100, 4 * old[side]);
    return { board: { ...old, [side]: length }, ...(spreads && removing(roles)) };
  }

  return (["width", "height"] as const).map((side) =>
    numberField(page, {
      label: page.words[side],
      value: page.settings.board?.[side],
      area: "size",
      min: 1,
      max: MAX_SIDE,
      commit: (length) => page.edit((now) => resized(now, side, length), "size"),
    }),
  );
}

/** In an exercise a tap answers, so a tool ends it. One that needs the board lays a tree down. */
export function chooseTool(page: Page, tool: string): void {
  page.setSession({ tool });
  const { predict, view } = page.settings;
  if (tool !== "move" && predict) page.edit({ predict: undefined });
  if (tool !== "move" && tool !== "mark" && view === "tree") page.edit({ view: undefined });
}

/** The tools that add and remove pieces. Pressing the chosen one puts it away. */
function pieceTools(page: Page, tool: string): unknown {
  const { words } = page;
  const labels = page.scenePage.tools?.(words);
  if (!labels) return nothing;
  const choose = (chosen: string) => chooseTool(page, chosen === tool ? "move" : chosen);
  return html`<div class="row">
      <span class="hint tight">${words.addOrRemove}</span>${segments(labels, tool, choose)}
    </div>
    ${tool in labels ? html`<p class="hint">${words.addHint}</p>` : nothing}`;
}

export function toolControls(page: Page): TemplateResult {
  const { words, tool = "move" } = page;
  const { mud, ...dry } = words.tools;
  const labels: Record<string, string> = takes(page.scene, "mud") ? words.tools : dry;
  return group(
    words.board,
    html`<div class="row">${segments(labels, tool, (chosen) => chooseTool(page, chosen))} ${historyButtons(page)}</div>
      ${pieceTools(page, tool)} ${notice(page, "board")}`,
  );
}
