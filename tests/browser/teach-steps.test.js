// Stepping square by square, and the three panels.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settle, useBrowser } from "../support/browser.js";
import { colourAt, figure, press, read, seek, sentence, squares } from "../support/figure.js";
import { canvasText, counter, keys, litLines, queue } from "../support/teach.js";

const browser = useBrowser();
const post = (attributes) => browser.post(`<knight-wave ${attributes}></knight-wave>`);
const CORNER = 'scene="path" board="8" from="a1" to="b2" search="one-way"';

test("a plain figure does not download the tools", async () => {
  const page = await post('by="layer"');
  const fetched = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => /teach/.test(name)),
    );
  assert.equal(await fetched(), false);
  await figure(page).evaluate((element) => element.edit({ panels: "code" }));
  assert.equal(await fetched(), true);
});

test("a step takes one square, and tells its new, seen and blocked moves", async () => {
  const page = await post(`${CORNER} walls="a5" by="square" panels="queue code" step="0"`);
  assert.deepEqual(await queue(page), ["a1"]);
  assert.deepEqual(await litLines(page), ["queue = [start]"]);
  await seek(page, 2);
  assert.equal(
    await sentence(page),
    "Take b3, 1 move from the start. Its moves: 4 new (c5, d4, d2, c1), 1 seen, 1 blocked.",
  );
  assert.deepEqual(await queue(page), ["c2", "c5", "d4", "d2", "c1"]);
  assert.equal(await figure(page).locator(".boundary").innerText(), "c5");
  assert.deepEqual(await litLines(page), [
    "take the oldest b3",
    "skip if wall or seen ×2",
    "else mark and queue ×4",
  ]);
  const at = await squares(page);
  assert.equal(await colourAt(page, at("d4", -0.25, -0.25)), "blue");
  assert.equal(await colourAt(page, at("e3", -0.25, -0.25)), "blank");
});

test("the last turn leads into the answer and the walk", async () => {
  const page = await post(`${CORNER} by="square" panels="code"`);
  assert.match(await sentence(page), /reaches the target b2 in 4 moves/);
  assert.equal(await counter(page), "Square 32 of 32");
  assert.deepEqual(await litLines(page), ["stop if target is marked 4"]);
  await seek(page, await read(page, "steps"));
  assert.match(await sentence(page), /arrives on b2 in 4 moves/);
});

test("pointing at a queue entry, or focusing it, lights its square", async () => {
  const page = await post(`${CORNER} panels="queue" step="1"`);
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
  await page.getByRole("button", { name: "Full screen" }).focus();
  await keys(page, "Tab");
  assert.deepEqual([await ringed("b3"), await ringed("c2")], [true, false]);
});

test("switching between layers and squares keeps the place", async () => {
  const page = await browser.open("#scene=path&board=8&from=a1&to=h8&search=one-way&step=3");
  await page.click("#teach summary");
  const grain = (name) => page.getByRole("group", { name: "Step by" }).getByText(name).click();
  await grain("Square");
  await page.waitForFunction(() => document.querySelector("knight-wave").state.by === "square");
  // Layer 3 is complete once the 1 + 2 + 9 squares before it have been taken.
  assert.equal(await read(page, "step"), 12);
  assert.match(await sentence(page), /That ends the layer/);
  await press(page, "Step back");
  await grain("Layer");
  await settle(page);
  assert.equal(await counter(page), "Layer 3 of 6");
});

test("a comparison by square is a race that two-way wins", async () => {
  const page = await post(
    'scene="path" board="8" from="a1" to="h8" search="compare" by="square" step="40"',
  );
  assert.match(await sentence(page), /^Two-way has finished/);
  const titles = (await canvasText(page)).filter((text) => /visited/.test(text));
  assert.equal(titles.length, 2);
  await seek(page, await read(page, "steps"));
  assert.match(await sentence(page), new RegExp(`two-way ${/\d+/.exec(titles[1])}\\.$`));
});

test("the chart shows each layer's size, and scrubs by pointer and by key", async () => {
  const page = await post('scene="path" board="8" from="d4" panels="chart" by="square"');
  const plot = page.getByRole("slider", { name: "Squares in each layer" });
  const { x, y, width } = await plot.boundingBox();
  const heights = await plot
    .locator("rect.knight")
    .evaluateAll((bars) => bars.map((bar) => bar.height.baseVal.value));
  assert.deepEqual(
    heights.map((height) => Math.round(height * 0.26)),
    [1, 8, 26, 24, 5, 0],
  );
  await page.mouse.move(x + width * 0.1, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.4, y + 20);
  await page.mouse.up();
  assert.equal(await plot.getAttribute("aria-valuetext"), "Layer 2: 26");
  assert.equal(await read(page, "step"), 9);
  await keys(page, "ArrowRight");
  assert.equal(await read(page, "step"), 35);
});

test("a long queue and a long chart stay small", async () => {
  const page = await post(
    'scene="path" board="300" from="150,150" by="square" panels="queue" step="30000"',
  );
  const slots = await queue(page);
  const hidden = slots
    .filter((slot) => slot.startsWith("+"))
    .map((slot) => Number(slot.replace(",", "")));
  const counts = (await figure(page).locator(".lane p").innerText()).match(/[\d,]+(?= in)/g);
  const sum = (numbers) => numbers.reduce((total, number) => total + number);
  assert.equal(slots.length, 12);
  assert.equal(
    12 - hidden.length + sum(hidden),
    sum(counts.map((count) => Number(count.replace(",", "")))),
  );

  const maze = await post(
    'scene="path" board="1001" from="0,0" piece="0,1" walls="maze:1" panels="queue chart"',
  );
  assert.ok((await read(maze, "steps")) > 2000);
  const bars = await figure(maze).locator(".bars rect").count();
  assert.ok(bars > 1 && bars <= 81, `${bars} bars`);
  assert.match(await figure(maze).locator(".queue").innerText(), /up to 300×300/);
});

test("past 300×300, stepping by square is refused by name, and the page keeps its board", async () => {
  assert.match(await sentence(await post('board="301" by="square"')), /300×300/);
  const page = await browser.open("#board=301&lang=zh");
  await page.click("#teach summary");
  await press(page, "一格");
  await page
    .locator("#teach .error")
    .getByText(/300×300/)
    .waitFor();
  assert.equal((await read(page, "state")).by, undefined);
});

test("stepping back gives the frame that stepping forward did", async () => {
  const page = await post("");
  const tellings = [
    { scene: "rescue", view: "first" },
    { scene: "rescue", view: "exact" },
    { scene: "path", search: "one-way", piece: "0,1" },
    { scene: "path", search: "two-way", piece: "king" },
    { scene: "path", search: "compare" },
  ].flatMap((telling) => ["layer", "square"].map((by) => ({ ...telling, by })));
  const cases = [...tellings, ...["touch", "alternate", "stack"].map((mistake) => ({ mistake }))];
  for (const [seed, telling] of [...cases, ...cases].entries()) {
    const board = `${4 + (seed % 4)}x${3 + (seed % 3)}`;
    const attributes = {
      ...telling,
      board,
      walls: `scatter:15:${seed}`,
      panels: "queue code chart",
    };
    const [forward, back] = await figure(page).evaluate(async (element, values) => {
      for (const name of element.getAttributeNames()) element.removeAttribute(name);
      for (const [name, value] of Object.entries(values)) element.setAttribute(name, value);
      await element.ready;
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
    }, attributes);
    const differing = forward.findIndex((frame, step) => frame !== back[step]);
    assert.equal(differing, -1, JSON.stringify(attributes));
    assert.equal(new Set(forward).size, forward.length);
  }
});
