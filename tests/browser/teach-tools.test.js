// The teaching tools, by pointer and keys: the panels, questions, mistakes, the tree and the bar.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, PHONE, settle, useBrowser } from "../support/browser.js";
import {
  canvasTexts,
  colourAt,
  counter,
  feedback,
  figure,
  note,
  read,
  retag,
  seek,
  spoken,
  squares,
  stateOf,
  tap,
} from "../support/figure.js";
import { choose, keys, pageWidth, press, reload, unfold } from "../support/page.js";

const site = useBrowser();
const CORNER = 'scene="path" board="8" from="a1" to="b2" search="one-way"';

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

test("the buttons switch between layers and squares", async () => {
  const page = await site.open("#scene=path&board=8&from=a1&to=h8&search=one-way&step=3");
  await unfold(page, "teach");
  await press(page, "By square");
  assert.match(await counter(page), /^Square 12 of/);
  await press(page, "By layer");
  assert.equal(await counter(page), "Move 3 of 6");
});

test("the chart scrubs by pointer and by key", async () => {
  const page = await site.postFigure('scene="path" board="8" from="d4" panels="chart" by="square"');
  const plot = page.getByRole("slider", { name: "Layer sizes" });
  const { x, y, width } = await plot.boundingBox();
  await page.mouse.move(x + width * 0.1, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.4, y + 20);
  await page.mouse.up();
  assert.equal(await plot.getAttribute("aria-valuetext"), "Move 2: 26");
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
  for (const query of ["view=exact", "scene=path&search=compare&by=square", "mistake=stack"]) {
    await retag(page, `${query}&board=5x4&walls=scatter:15:1&panels=queue+code+chart`);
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
    assert.equal(differing, -1, query);
    assert.equal(new Set(forward).size, forward.length);
  }
});

test("a prediction works by keyboard alone, and is read out", async () => {
  const page = await site.postFigure('scene="path" board="8" from="a1" predict="layer"');
  await keys(page, "Tab", "Enter");
  assert.match(await spoken(page), /^Arrow keys move\. Enter picks the square/);
  await keys(page, "ArrowRight");
  assert.equal(await spoken(page), "b1 · not marked");
  await keys(page, "Enter");
  assert.equal(await spoken(page), "No. b1 is not a knight's move from the front.");
  await keys(page, "ArrowUp", "ArrowUp", "Enter", "ArrowRight", "ArrowDown", "Enter");
  assert.equal(await spoken(page), "That is the whole layer: 2 squares, with 1 marked wrongly.");
  await keys(page, "Tab", "Enter");
  assert.match(await spoken(page), /Which new squares are 2 moves from the start\?$/);
});

test("the page's controls start a prediction from the beginning, in Chinese too", async () => {
  const page = await site.open("#scene=path&board=8&from=a1&tool=wall&lang=zh");
  await unfold(page, "teach");
  await choose(page, "向学生提问", "layer");
  assert.equal(await page.locator(".question").innerText(), "哪些新格子距起点 1 步？");
  await tap(page, "b3");
  assert.equal(await feedback(page), "对了。从 a1 走一步就到 b3。");
});

const answers = async (page) =>
  (await canvasTexts(page)).map(({ text }) => text).filter((text) => /^[✗✓]/.test(text));

test("the page runs a mistake on my board or the counterexample, and gives my board back", async () => {
  const page = await site.open("#board=9x7&king=a1&knight=i7&walls=e1-e4&deadline=9");
  const shown = async () => {
    const { scene, board, walls, from, king, mistake } = await read(page, "state");
    return [scene, board, walls, from ?? king, mistake];
  };
  await unfold(page, "teach");
  await choose(page, "Show a mistake", "A stack for the queue");
  assert.deepEqual(await shown(), ["path", "9x7", "e1-e4", "a1", "stack"]);
  await press(page, "Counterexample");
  await reload(page);
  await unfold(page, "teach");
  await page.getByRole("button", { name: "Counterexample", pressed: true }).waitFor();
  assert.equal(await page.locator("#search").count(), 0);
  assert.deepEqual(await answers(page), ["✗ Stack: 9 moves", "✓ Queue: 3 moves"]);
  await choose(page, "Show a mistake", "Stop when areas touch");
  assert.deepEqual(await answers(page), ["✗ Areas touch: 3 moves", "✓ Pieces meet: 4 moves"]);
  await press(page, "My board");
  assert.deepEqual(await shown(), ["rescue", "9x7", "e1-e4", "a1", "touch"]);
  await choose(page, "Show a mistake", "No mistake");
  assert.deepEqual(await shown(), ["rescue", "9x7", "e1-e4", "a1", undefined]);
  assert.equal(await stateOf(page, "deadline"), "9");
});

test("undo, or choosing another search, leaves a mistake", async () => {
  const page = await site.open("#scene=path&board=8&from=a1&to=h8");
  await unfold(page, "search");
  await unfold(page, "teach");
  for (const leave of ["Undo", "Two-way"]) {
    await choose(page, "Show a mistake", "stack");
    await page
      .getByText(/^The stack answers/)
      .first()
      .waitFor();
    await press(page, leave);
    const { search, mistake } = await read(page, "state");
    assert.deepEqual([search, mistake], ["two-way", undefined]);
  }
});

const TAG = 'scene="path" board="5" from="a1" to="e5" search="one-way"';
const post = (attributes, options) => site.postFigure(`${TAG} ${attributes}`, options);

/** Where on the page the canvas writes a square's name, which only the tree does. */
const nodeAt = async (page, name) =>
  (await canvasTexts(page)).findLast(({ text }) => text === name)?.at;

test("the tree has a row for each layer, and pointing at a node asks about its square", async () => {
  const page = await post('view="tree" step="2"');
  const [root, left, right, below] = await Promise.all(
    ["a1", "b3", "c2", "d4"].map((name) => nodeAt(page, name)),
  );
  assert.ok(root[1] < left[1] && left[1] === right[1] && right[1] < below[1]);
  // A square that the wave has yet to reach already hangs in its row.
  assert.ok((await nodeAt(page, "e5"))[1] > below[1]);
  await page.mouse.move(...below);
  await settle(page);
  assert.match(await note(page), /^d4\b/);
});

test("on a phone a finger picks a node, and the page does not scroll sideways", async () => {
  const page = await post('view="tree" step="2"', PHONE);
  await page.touchscreen.tap(...(await nodeAt(page, "c2")));
  await settle(page);
  assert.match(await note(page), /^c2\b/);
  assert.equal(await pageWidth(page), 360);
});

test("the code's language is chosen in its panel, and Copy gives what program() does", async () => {
  const page = await post('panels="code"', CLIPBOARD);
  for (const [label, language, sign] of [
    ["Python", "python", "popleft()"],
    ["C++", "cpp", ".front()"],
  ]) {
    await press(page, label);
    assert.equal(await stateOf(page, "code"), language);
    assert.ok((await figure(page).locator(".code ol").innerText()).includes(sign));
    await figure(page).locator(".copy").click();
    const [copied, program] = await figure(page).evaluate(
      async (element, name) => [await navigator.clipboard.readText(), await element.program(name)],
      language,
    );
    assert.ok(program.includes(sign));
    assert.equal(copied, program);
  }
});

test("a course page hears each answer", async () => {
  const page = await post('predict="layer"');
  await page.evaluate(() => {
    globalThis.heard = [];
    document.addEventListener("answer", ({ detail }) => globalThis.heard.push(detail));
  });
  await tap(page, "b2", "b3", "c2");
  await seek(page, 0);
  assert.deepEqual(await page.evaluate(() => globalThis.heard), [
    { kind: "layer", right: false, tries: 1 },
    { kind: "layer", right: true, tries: 2 },
  ]);
});

test("a panel folds the sidebar into a bar, and the focus follows both ways", async () => {
  const page = await site.open("#scene=path&board=6&from=a1&to=f6");
  const sidebar = page.locator("#sidebar");
  const code = page.getByRole("checkbox", { name: "Code" });
  const hasFocus = () => code.evaluate((box) => box === document.activeElement);
  await unfold(page, "teach");
  await code.focus();
  await keys(page, "Space");
  await sidebar.waitFor({ state: "hidden" });
  assert.ok(await hasFocus());

  await press(page, "Board and search");
  assert.ok(await sidebar.isVisible());
  await press(page, "Board and search");
  await code.focus();
  await keys(page, "Space");
  await page.locator(".bar").waitFor({ state: "detached" });
  assert.ok((await sidebar.isVisible()) && (await hasFocus()));
});

test("every kind of image holds the tree, the mud and the code", async () => {
  const page = await post('view="tree" parents mud="c2" panels="queue code" code="python"');
  const [svg, ...sizes] = await figure(page).evaluate(async (element) => [
    await (await element.exportImage("svg")).text(),
    ...(await Promise.all(
      ["png", "gif"].map(async (format) => {
        const image = await createImageBitmap(await element.exportImage(format));
        return image.width / image.height;
      }),
    )),
  ]);
  for (const text of ["Rows count moves", "popleft()", "Mud costs 5"])
    assert.ok(svg.includes(text), text);
  const [, width, height] = /viewBox="0 0 ([\d.]+) ([\d.]+)"/.exec(svg);
  for (const ratio of sizes) assert.ok(Math.abs(ratio - width / height) < 0.05);
});
