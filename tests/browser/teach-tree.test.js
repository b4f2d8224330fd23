// The tree beside the board, real code, and the bar that makes room for both.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, PHONE, settle, useBrowser } from "../support/browser.js";
import { canvasTexts, figure, note, seek, stateOf, tap } from "../support/figure.js";
import { keys, pageWidth, press, unfold } from "../support/page.js";

const site = useBrowser();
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
  assert.equal(await nodeAt(page, "e5"), undefined);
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
  for (const text of ["as a tree", "popleft()", "Mud costs 5"]) assert.ok(svg.includes(text), text);
  const [, width, height] = /viewBox="0 0 ([\d.]+) ([\d.]+)"/.exec(svg);
  for (const ratio of sizes) assert.ok(Math.abs(ratio - width / height) < 0.05);
});
