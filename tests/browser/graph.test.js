// A graph on the main page: pasted, dragged, edited, lifted and shared.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, PHONE, STILL, settle, useBrowser } from "../support/browser.js";
import { canvasTexts, drag, figure, line, note, read, stateOf, touch } from "../support/figure.js";
import { keys, paste, press, reload, unfold } from "../support/page.js";

const site = useBrowser();
const LINK = "#edges=A-B;A-C;B-D;C-D;D>E&to=E";

const nodeAt = async (page, name) => (await canvasTexts(page)).find(({ text }) => text === name).at;
const isNear = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY) < 3;

test("an edge list that could be a grid is asked about, and only then is there a Graph tab", async () => {
  const page = await site.open("", { ...CLIPBOARD, ...STILL });
  const tab = page.getByRole("button", { name: "Graph", exact: true });
  assert.equal(await tab.count(), 0);
  await paste(page, "[[0,1],[1,2],[2,0]]");
  await page.getByText("Is this a grid, or a graph's edges?").waitFor();
  assert.equal(await page.locator("dialog .question knight-wave").count(), 2);
  assert.equal(await page.getByRole("button", { name: /^Use this/ }).isDisabled(), true);
  await page.getByLabel("A graph: 3 nodes, 3 edges").check();
  await page.getByLabel("Each edge goes one way").check();
  await press(page, "Use this graph");
  await tab.waitFor();
  await settle(page);
  assert.equal(await stateOf(page, "edges"), "0>1; 1>2; 2>0");
});

test("a dragged node outlasts a reload and an edit of the text, and Undo takes each back", async () => {
  const page = await site.open(LINK, STILL);
  const [x, y] = await nodeAt(page, "B");
  const put = [x - 60, y + 30];
  await drag(page, [x, y], put);
  await reload(page);
  assert.ok(isNear(await nodeAt(page, "B"), put));

  await press(page, "Edit the text");
  const text = page.getByRole("textbox", { name: "The text" });
  await text.fill(`${await text.inputValue()}A-E=-1`);
  await page.getByText(/line 6.*negative/i).waitFor();
  await text.fill((await text.inputValue()).replace("=-1", ""));
  await press(page, "Use this graph");
  await page.waitForFunction(() => document.querySelector("knight-wave").outcome?.moves === 1);
  assert.ok(isNear(await nodeAt(page, "B"), put));
  await press(page, "Undo", "Undo");
  assert.equal((await read(page, "outcome")).moves, 3);
  assert.ok(isNear(await nodeAt(page, "B"), [x, y]));
});

test("the editor keeps a pasted text, and an unfinished edit of it", async () => {
  const page = await site.open("", { ...CLIPBOARD, ...STILL });
  const pasted = "# homework\n{'A': ['B']}";
  const text = page.getByRole("textbox", { name: "The text" });
  await paste(page, pasted);
  await press(page, "Use this graph", "Edit the text");
  await text.fill(pasted.replace("'B'", "'B', 'C'"));
  await keys(page, "Escape");
  await press(page, "Edit the text", "Use this graph");
  await page.waitForFunction(
    () => document.querySelector("knight-wave").state.edges === "A>B; A>C",
  );
  await press(page, "Undo", "Edit the text");
  assert.equal(await text.inputValue(), pasted);
});

test("a finger drags a node, or carries the flag to another", async () => {
  const page = await site.open(LINK, { ...PHONE, ...STILL });
  const [x, y] = await nodeAt(page, "C");
  await touch(page, [line([x, y], [x + 30, y - 20])]);
  assert.ok(isNear(await nodeAt(page, "C"), [x + 30, y - 20]));
  const [flagX, flagY] = await nodeAt(page, "E");
  const [toX, toY] = await nodeAt(page, "B");
  await touch(page, [line([flagX - 18, flagY - 24], [toX - 18, toY - 24])]);
  assert.deepEqual(await read(page, "outcome"), { status: "found", moves: 1, node: "B" });
});

test("keys reach every node, and Shift moves one", async () => {
  const page = await site.open(LINK, STILL);
  await figure(page).locator("canvas").focus();
  await keys(page, "Enter");
  const seen = new Set();
  for (const _ of "ABCDE") {
    seen.add((await note(page))[0]);
    await keys(page, "ArrowRight");
  }
  assert.equal([...seen].sort().join(""), "ABCDE");
  const [x, y] = await nodeAt(page, "E");
  await keys(page, "Shift+ArrowDown");
  assert.ok(isNear(await nodeAt(page, "E"), [x, y + 12]));
});

test("Tree lifts the graph by its start", async () => {
  const page = await site.open(LINK);
  await unfold(page, "teach");
  await page.getByRole("checkbox", { name: "Tree" }).click();
  await page.waitForTimeout(2500);
  const [a, b, c, d] = await Promise.all(
    [..."ABCD"].map(async (name) => (await nodeAt(page, name))[1]),
  );
  assert.ok(a < b && b === c && c < d);
});
