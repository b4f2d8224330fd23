// React, Vue and Svelte hand values to the element in their own ways. Each must open the figure that
// the same values would as attributes.

import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { compile } from "svelte/compiler";
import { settle, useBrowser } from "../support/browser.js";
import { figure, read, sentence } from "../support/figure.js";
import { appPage, useApp } from "./app.js";
import { bundleWithWebpack } from "./webpack.js";

const site = useBrowser();

const SVELTE = `<script>
    let values = $state.raw();
    export const show = (next) => { values = next };
  </script>
  {#if values}
    <knight-wave step={values.step} board={values.board} autoplay={values.autoplay} loop={values.loop} king="a1" knight="h8"></knight-wave>
  {/if}`;

const app = useApp({
  "index.html": appPage(`<script defer src="development/main.js"></script><main></main>`),
  "svelte.js": compile(SVELTE, {}).js.code,
  "main.js": `import "knightwave/element";
    import { createElement, StrictMode } from "react";
    import { flushSync } from "react-dom";
    import { createRoot } from "react-dom/client";
    import * as svelte from "svelte";
    import { h, render } from "vue";
    import Component from "./svelte.js";

    const target = document.querySelector("main");
    const pieces = { king: "a1", knight: "h8" };
    let root;
    window.show = {
      React(values) {
        root ??= createRoot(target);
        const guest = createElement("knight-wave", { ...values, ...pieces });
        flushSync(() => root.render(createElement(StrictMode, null, guest)));
      },
      Vue: (values) => render(h("knight-wave", { ...values, ...pieces }), target),
      Svelte(values) {
        root ??= svelte.mount(Component, { target });
        root.show(values);
        svelte.flushSync();
      },
    };`,
});

describe("frameworks", () => {
  before(() => bundleWithWebpack(app, "development", { devtool: false }));

  for (const framework of ["React", "Vue", "Svelte"]) {
    const open = async () => {
      const page = await site.newPage();
      await page.goto(app.address);
      const show = async (values) => {
        await page.evaluate(([name, given]) => window.show[name](given), [framework, values]);
        await settle(page);
      };
      return { page, show };
    };

    test(`${framework}: a step outlasts a new board, and a bad one is explained`, async () => {
      const { page, show } = await open();
      for (const [step, board] of [
        [1, 8],
        [1, 9],
        [2, 10],
        [0, 10],
      ]) {
        await show({ step, board });
        assert.equal(await read(page, "step"), step);
        assert.equal((await read(page, "state")).board, `${board}x${board}`);
      }
      await show({ step: 1.5, board: 10 });
      assert.match(await sentence(page), /step="1.5" must be a whole number/);
      await show({ step: 2, board: 10 });
      assert.match(await sentence(page), /^Move 2:/);
      await show({ step: undefined, board: 8 });
      assert.equal(await read(page, "step"), (await read(page, "outcome")).moves);
    });

    test(`${framework}: autoplay and loop are off when bound to false`, async () => {
      const { page, show } = await open();
      await show({ board: 8, autoplay: false, loop: false });
      assert.deepEqual([await read(page, "playing"), await read(page, "step")], [false, 3]);
      await figure(page).getByLabel("Speed").selectOption("4");
      await show({ board: 8, autoplay: true, loop: false });
      assert.equal(await read(page, "playing"), true);
      await page.waitForFunction(() => !document.querySelector("knight-wave").playing);
      assert.equal(await read(page, "step"), await read(page, "steps"));
    });

    test(`${framework}: autoplay starts from the step`, async () => {
      const { page, show } = await open();
      await show({ step: 2, board: 30, autoplay: true });
      assert.equal(await read(page, "playing"), true);
      assert.ok((await read(page, "step")) >= 2);
    });
  }
});
