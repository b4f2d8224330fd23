// Stepping square by square, and the three panels.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settle, useBrowser } from "../support/browser.js";
import {
  colourAt,
  counter,
  figure,
  read,
  retag,
  sentence,
  squares,
  stateOf,
} from "../support/figure.js";
import { keys, press, unfold } from "../support/page.js";

const site = useBrowser();
const CORNER = 'scene="path" board="8" from="a1" to="b2" search="one-way"';

test("a step by square colours only the squares that it has reached", async () => {
  const page = await site.postFigure(
    `${CORNER} walls="a5" by="square" panels="queue code" step="2"`,
  );
  const at = await squares(page);
  assert.equal(await colourAt(page, at("d4", -0.25, -0.25)), "blue");
  assert.equal(await colourAt(page, at("e3", -0.25, -0.25)), "blank");
});

test("pointing at a queue entry, or focusing it, lights its square", async () => {
  const page = await site.postFigure(`${CORNER} panels="queue" step="1"`);
  const at = await squares(page);
  const ringed = async (name) => {
    for (const reach of [0.48, 0.5, 0.52, 0.56])
      if ((await colourAt(page, at(name, reach))) === "dark") return true;
    return false;
  };
  assert.equal(await ringed("c2"), false);
  await page.getByRole("button", { name: "c2, layer 1" }).hover();
  await settle(page);
  assert.equal(await ringed("c2"), true);
  await page.mouse.move(0, 0);
  await page.getByRole("button", { name: "c2, layer 1" }).focus();
  await keys(page, "Shift+Tab");
  assert.deepEqual([await ringed("b3"), await ringed("c2")], [true, false]);
});

test("switching between layers and squares keeps the place", async () => {
  const page = await site.open("#scene=path&board=8&from=a1&to=h8&search=one-way&step=3");
  await unfold(page, "teach");
  await press(page, "By square");
  await page.waitForFunction(() => document.querySelector("knight-wave").state.by === "square");
  // Layer 3 is complete once the 1 + 2 + 9 squares before it have been taken.
  assert.equal(await read(page, "step"), 12);
  assert.match(await sentence(page), /That ends the layer/);
  await press(page, "Step back", "By layer");
  await settle(page);
  assert.equal(await counter(page), "Layer 3 of 6");
});

test("the chart scrubs by pointer and by key", async () => {
  const page = await site.postFigure('scene="path" board="8" from="d4" panels="chart" by="square"');
  const plot = page.getByRole("slider", { name: "Layer sizes" });
  const { x, y, width } = await plot.boundingBox();
  await page.mouse.move(x + width * 0.1, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.4, y + 20);
  await page.mouse.up();
  assert.equal(await plot.getAttribute("aria-valuetext"), "Layer 2: 26");
  assert.equal(await read(page, "step"), 9);
  await keys(page, "ArrowRight");
  assert.equal(await read(page, "step"), 35);
});

test("past 300×300, stepping by square is refused by name, and the page keeps its board", async () => {
  const page = await site.open("#board=301&lang=zh");
  await unfold(page, "teach");
  await press(page, "逐格");
  await page
    .locator("#teach .error")
    .getByText(/300×300/)
    .waitFor();
  assert.equal(await stateOf(page, "by"), undefined);
});

test("no drawing leaves a trace on the canvas: stepping back gives the same pixels", async () => {
  const page = await site.postFigure("");
  for (const telling of ["view=exact", "scene=path&search=compare&by=square", "mistake=stack"]) {
    await retag(page, `${telling}&board=5x4&walls=scatter:15:1&panels=queue+code+chart`);
    const [forward, back] = await figure(page).evaluate((element) => {
      const root = element.shadowRoot;
      const frame = (step) => {
        element.step = step;
        const canvas = root.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const digest = new Int32Array(data.buffer).reduce((hash, pixel) => (hash * 31 + pixel) | 0);
        return digest + root.querySelector(".layout").innerHTML;
      };
      const steps = Array.from({ length: element.steps + 1 }, (_, step) => step);
      // Reading pixels makes Chromium change how it draws, so the first pass does not count.
      for (const step of [0, 0, 0]) frame(step);
      return [steps.map(frame), steps.toReversed().map(frame).reverse()];
    });
    const differing = forward.findIndex((frame, step) => frame !== back[step]);
    assert.equal(differing, -1, telling);
    assert.equal(new Set(forward).size, forward.length);
  }
});
