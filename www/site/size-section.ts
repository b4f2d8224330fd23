// The section for the board's size and its walls.

import { html, nothing, type TemplateResult } from "../lit/index.js";
import { readSetting } from "../settings/read.js";
import { takes } from "../settings/scenes.js";
import type { Settings } from "../settings/schema.js";
import { MAX_SEED } from "../settings/walls.js";
import { sizeFields } from "./board-controls.js";
import { tabsWithBoards } from "./document/document.js";
import { bringBoard, resetTab } from "./document/opening.js";
import type { Page } from "./page.js";
import { copyButton } from "./text-board.js";
import { folded, kitOf, notice, numberField } from "./widgets.js";

const MOST_PERCENT = 90;

/** It has no kind where the walls were not generated, or have been added to. */
interface Generator {
  kind: "maze" | "scatter" | undefined;
  percent: number;
  seed: number;
}

function generatorOf({ walls }: Settings): Generator {
  const usual: Generator = { kind: undefined, percent: 25, seed: 1 };
  const [term, ...more] = walls?.terms ?? [];
  const isGenerator = term?.kind === "maze" || term?.kind === "scatter";
  return isGenerator && !more.length ? { ...usual, ...term } : usual;
}

function generated({ kind, percent, seed }: Generator): Settings {
  const walls = kind === "maze" ? `maze:${seed}` : `scatter:${percent}:${seed}`;
  return { walls: readSetting("walls", { walls }) };
}

function wallControls(page: Page): TemplateResult {
  const { words } = page;
  const shown = generatorOf(page.settings);

  async function generate(kind: Generator["kind"]): Promise<void> {
    let isNewPiece = false;
    const changes = (now: Settings): Settings => {
      const old = generatorOf(now);
      // Pressing the same button again asks for another board.
      const seed = old.kind === kind ? (old.seed + 1) % (MAX_SEED + 1) : old.seed;
      // A knight that is chosen for a maze stays.
      isNewPiece = kind === "maze" && old.kind !== kind && now.piece === "knight";
      return { ...generated({ ...old, kind, seed }), ...(isNewPiece && { piece: [0, 1] }) };
    };
    if (!(await page.edit(changes, "walls"))) return;
    if (isNewPiece) page.tell("walls", words.mazePiece);
  }

  const field = (name: "seed" | "percent", label: string, max: number) =>
    numberField(page, {
      label,
      value: shown[name],
      area: "walls",
      min: 0,
      max,
      commit: (value) =>
        page.edit((now) => generated({ ...generatorOf(now), [name]: value }), "walls"),
    });

  const percent =
    shown.kind === "scatter" ? field("percent", words.density, MOST_PERCENT) : nothing;
  return html`<div class="row">
      <button @click=${() => page.edit({ walls: undefined, mud: undefined }, "walls")}>${words.noWalls}</button>
      <button @click=${() => generate("scatter")}>${words.scatter}</button>
      <button @click=${() => generate("maze")}>${words.maze}</button>
    </div>
    ${shown.kind ? html`<div class="row">${field("seed", words.seed, MAX_SEED)}${percent}</div>` : nothing}
    ${notice(page, "walls")}`;
}

/** Only where there is a board of the user's own to put aside. */
export function resetButton(page: Page): unknown {
  const reset = () => page.go((document) => resetTab(document, page.isNarrow), "board", "replay");
  const { own, visit } = page.snapshot;
  return own && !visit ? html`<button @click=${reset}>${page.words.reset}</button>` : nothing;
}

/** Offers the latest board from another tab. */
function bringButton(page: Page): unknown {
  const { words, document } = page;
  const from = tabsWithBoards(document).find((tab) => tab !== document.tab && takes(tab, "walls"));
  if (!from) return nothing;
  const bring = () => page.go((now) => bringBoard(now, from), "walls", "replay");
  return html`<button @click=${bring}>${words.bringBoard(words.scenes[from].tab)}</button>`;
}

export function sizeSection(page: Page): TemplateResult {
  const { boardTitle, boardFields } = page.scenePage;
  return folded(
    "size",
    boardTitle?.(page.words) ?? page.words.size,
    html`<div class="row">${sizeFields(page)}${boardFields?.(kitOf(page))}</div>
      ${notice(page, "size")} ${wallControls(page)} ${bringButton(page)}
      <div class="row">${copyButton(page)}${resetButton(page)}</div>
      ${notice(page, "text")}`,
  );
}
