// Generated walls, and the axes. The fields show the seed and the share of the walls on the board.

import { html, type TemplateResult } from "lit-html";
import type { Attributes } from "../attributes.js";
import { MAX_SEED } from "../story/walls.js";
import { axesField } from "./axes-field.js";
import type { Page } from "./page.js";
import { folded, notice, numberField } from "./widgets.js";

interface Generator {
  kind: string | undefined;
  density: string;
  seed: string;
}

const term = ({ kind, density, seed }: Generator): string =>
  kind === "maze" ? `maze:${seed}` : `scatter:${density}:${seed}`;

export function wallControls(page: Page): TemplateResult {
  const { words, store } = page;
  const generatorOf = ({ walls = "" }: Attributes): Generator => {
    const typed = store.state.generator;
    const [, kind, density, seed] = /^(maze|scatter)(?::(\d+))?:(\d+)$/.exec(walls) ?? [];
    return { kind, density: density ?? typed.density ?? "25", seed: seed ?? typed.seed ?? "1" };
  };
  const remember = (changes: typeof store.state.generator) =>
    store.update({ generator: { ...store.state.generator, ...changes } });

  const generate = (kind: string) =>
    page.edit((state) => {
      const now = generatorOf(state);
      // Pressing the same button again asks for another board, unless this seed was just typed.
      const again = now.kind === kind && store.state.generator.seed !== now.seed;
      const seed = again ? String((Number(now.seed) + 1) % (MAX_SEED + 1)) : now.seed;
      remember({ seed: undefined });
      return { walls: term({ ...now, kind, seed }) };
    }, "walls");

  const field = (name: "seed" | "density", max: number) =>
    numberField(page, {
      label: words[name],
      value: generatorOf(page.state)[name],
      place: "walls",
      min: 0,
      max,
      commit(value) {
        remember({ [name]: value });
        const { kind } = generatorOf(page.state);
        if (!kind || (kind === "maze" && name === "density")) return;
        page.edit((state) => ({ walls: term({ ...generatorOf(state), [name]: value }) }), "walls");
      },
    });
  return folded(
    "walls",
    words.walls,
    html`<div class="row">
        <button @click=${() => page.edit({ walls: undefined, mud: undefined }, "walls")}>${words.clear}</button>
        <button @click=${() => generate("scatter")}>${words.scatter}</button>
        <button @click=${() => generate("maze")}>${words.maze}</button>
      </div>
      <div class="row">${field("seed", MAX_SEED)}${field("density", 90)}</div>
      ${page.scene.name === store.state.tab ? axesField(words, page.state.axes, (axes) => page.edit({ axes }, "walls")) : ""}
      ${notice(page, "walls")}`,
  );
}
