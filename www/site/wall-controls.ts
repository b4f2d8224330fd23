// The board's size and its generated walls. The fields show the seed and the share of the walls on the board.

import type { Attributes } from "../attributes.js";
import { html, nothing, type TemplateResult } from "../lit/index.js";
import { MAX_SEED } from "../story/walls.js";
import { sizeFields } from "./board-controls.js";
import { type Page, pageOf } from "./page.js";
import { copyButton } from "./text-board.js";
import { folded, kitOf, notice, numberField } from "./widgets.js";

interface Generator {
  kind: string | undefined;
  density: string;
  seed: string;
}

function generatorOf({ walls = "" }: Attributes): Generator {
  const [, kind, density = "25", seed = "1"] =
    /^(maze|scatter)(?::(\d+))?:(\d+)$/.exec(walls) ?? [];
  return { kind, density, seed };
}

const term = ({ kind, density, seed }: Generator): string =>
  kind === "maze" ? `maze:${seed}` : `scatter:${density}:${seed}`;

export function boardSection(page: Page): TemplateResult {
  const { words } = page;
  const generate = (kind: string) =>
    page.edit((state) => {
      const now = generatorOf(state);
      // Pressing the same button again asks for another board.
      const seed = now.kind === kind ? String((Number(now.seed) + 1) % (MAX_SEED + 1)) : now.seed;
      return { walls: term({ ...now, kind, seed }) };
    }, "walls");

  const field = (name: "seed" | "density", max: number) =>
    numberField(page, {
      label: words[name],
      value: generatorOf(page.state)[name],
      place: "walls",
      min: 0,
      max,
      commit: (value) =>
        page.edit((state) => ({ walls: term({ ...generatorOf(state), [name]: value }) }), "walls"),
    });
  const { kind } = generatorOf(page.state);
  const { boardTitle, boardFields } = pageOf(page.scene);
  return folded(
    "size",
    boardTitle?.[page.language] ?? words.size,
    html`<div class="row">${sizeFields(page)}${boardFields?.(kitOf(page))}</div>
      ${notice(page, "size")}
      <div class="row">
        <button @click=${() => page.edit({ walls: undefined, mud: undefined }, "walls")}>${words.noWalls}</button>
        <button @click=${() => generate("scatter")}>${words.scatter}</button>
        <button @click=${() => generate("maze")}>${words.maze}</button>
      </div>
      ${kind ? html`<div class="row">${field("seed", MAX_SEED)}${kind === "scatter" ? field("density", 90) : nothing}</div>` : nothing}
      ${notice(page, "walls")}
      ${copyButton(page)}`,
  );
}
