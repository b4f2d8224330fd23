// From the clipboard, a drop or a file to the preview, the page and a post.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CLIPBOARD, PHONE, STILL, settle, useBrowser } from "../support/browser.js";
import { needsPublicData, publicPath } from "../support/data.js";
import { figure, read, rows, sentence, stateOf } from "../support/figure.js";
import { assertShowsGrid, GRIDS } from "../support/grids.js";
import { clipboard, keys, openFile, paste, press, reload, unfold } from "../support/page.js";

const site = useBrowser();
const OWN = "#board=6x3&king=a1&knight=f3";

const preview = (page) => page.getByRole("dialog", { name: "Your grid" });

/** Takes the grid in the preview, by its button or by Enter, and waits until it is on the page. */
async function accept(page, byKey = false) {
  const button = preview(page).getByRole("button", { name: "Use this grid" });
  await button.waitFor();
  await (byKey ? page.keyboard.press("Enter") : button.click());
  await preview(page).waitFor({ state: "detached" });
  await settle(page);
}

const roleOf = (page, symbol) =>
  preview(page)
    .locator(".symbols label", { has: page.getByText(symbol, { exact: true }) })
    .getByRole("combobox");

test("each spelling goes from the clipboard to its animation", async () => {
  const page = await site.open("", CLIPBOARD);
  for (const known of GRIDS) {
    const { legend = {}, piece } = known.options ?? {};
    await paste(page, known.text);
    for (const [symbol, role] of Object.entries(legend))
      await roleOf(page, symbol).selectOption(role);
    if (piece) await preview(page).getByLabel("Piece").selectOption(piece);
    await accept(page, !known.options);
    assert.equal(await read(page, "playing"), true, known.name);
    const state = await read(page, "state");
    const outcome = await read(page, "outcome");
    assertShowsGrid({ state, outcome, board: await rows(page) }, known);
  }
});

test("Escape leaves the preview, and the board as it was", async () => {
  const page = await site.open(OWN, CLIPBOARD);
  const before = await rows(page);
  await paste(page, "S.#\n..T");
  await preview(page).getByText("2 rows, 3 columns").waitFor();
  await page.keyboard.press("Escape");
  assert.deepEqual(await rows(page), before);
});

test("an unknown symbol is a question, and stays text", async () => {
  const page = await site.open(OWN, CLIPBOARD);
  await paste(page, "S,<b>,.\n.,q,T");
  await preview(page).getByText("What do “<b>”, “q” mean?").waitFor();
  assert.equal(
    await preview(page).getByRole("button", { name: "Use this grid" }).isDisabled(),
    true,
  );
  await roleOf(page, "q").selectOption("wall");
  await roleOf(page, "<b>").selectOption("open");
  await preview(page).getByLabel("Axes").selectOption("x-y-1");
  await accept(page);
  assert.deepEqual([await rows(page), await stateOf(page, "from")], [["S..", ".#T"], "1,2"]);
});

test("a grid with no start gets one, which stays where it is dragged", async () => {
  const page = await site.open(OWN, CLIPBOARD);
  await paste(page, "[[1,0,0],[0,0,0],[0,0,1]]");
  await preview(page)
    .getByText(/no start/)
    .waitFor();
  const shown = preview(page).locator(".preview knight-wave");
  await shown
    .locator(".sentence")
    .getByText(/start \((0,.1|1,.0)\)/)
    .waitFor();
  await shown.locator("canvas").focus();
  await keys(page, "Enter", "Enter", "ArrowDown", "ArrowDown", "ArrowLeft", "Enter");
  await shown
    .locator(".sentence")
    .getByText(/\(2,.0\)/)
    .waitFor();
  await preview(page).getByLabel("Piece").selectOption("king");
  await accept(page);
  assert.deepEqual(
    [await rows(page), await stateOf(page, "piece")],
    [["#..", "...", "S.#"], "king"],
  );
});

test("on a phone a bad grid names its line and column, is mended in the preview, and can be copied out", async () => {
  const page = await site.open(OWN, { ...PHONE, ...CLIPBOARD });
  await press(page, "Paste a grid or graph");
  await preview(page).waitFor();
  await paste(page, "S.#\n..\n#T.");
  await preview(page)
    .getByText(/line 2, column 3/)
    .waitFor();
  await preview(page).getByLabel("The text").fill("S.#\n...\n#T.");
  await accept(page);
  await unfold(page, "size");
  await press(page, "Copy as text");
  assert.equal(await clipboard(page), "S.#\n...\n#T.\n");
  // The dialog opens on the same text, and the next paste takes its place.
  await press(page, "Paste a grid or graph");
  assert.equal(await preview(page).getByLabel("The text").inputValue(), "S.#\n...\n#T.");
  await paste(page, "S.T");
  assert.equal(await preview(page).getByLabel("The text").inputValue(), "S.T");
});

test("a dropped file is previewed, and a rescue keeps its chess names", async () => {
  const page = await site.open("#scene=infinite", STILL);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["....\r\n..#.\r\nN.#K"], "board.txt"));
    return transfer;
  });
  await figure(page).dispatchEvent("drop", { dataTransfer });
  await accept(page);
  assert.match(await sentence(page), /^Move 3: both can stand on [a-d]\d/);
});

test("both Moving AI maps open and play", needsPublicData, async () => {
  for (const name of ["arena.map", "maze512-32-9.map"]) {
    const path = publicPath(`movingai/${name}`);
    const side = /height (\d+)/.exec(readFileSync(path, "utf8"))[1];
    const page = await site.open("#scene=path");
    await press(page, "Paste a grid or graph");
    await openFile(page, "Open a file…", path);
    await accept(page);
    await page.locator(`knight-wave[board="${side}x${side}"]`).waitFor();
    await page.getByLabel("Speed").selectOption("4");
    await figure(page).locator(".sentence").getByText("Every open square can be reached").waitFor();
  }
});

test("a grid keeps its corrections, whatever is dropped or pasted, and the next has none of them", async () => {
  const page = await site.open("", CLIPBOARD);
  await paste(page, "S~.\n..T");
  await roleOf(page, "~").selectOption("wall");
  await openFile(page, "Open a file…", {
    name: "a.png",
    mimeType: "image/png",
    buffer: Buffer.from([137, 0]),
  });
  await preview(page).getByText("a.png is empty or not a text file").waitFor();
  await page.keyboard.press("Escape");
  await reload(page);
  await paste(page, "T~.\n.~.");
  assert.equal(await roleOf(page, "~").inputValue(), "");
  await preview(page).getByRole("button", { name: "Undo" }).click();
  assert.equal(await roleOf(page, "~").inputValue(), "wall");
  await preview(page).getByRole("button", { name: "Redo" }).click();
  await roleOf(page, "~").selectOption("wall");
  await preview(page)
    .getByText(/no start/)
    .waitFor();
  await accept(page);
  // The start that it is given avoids the target.
  assert.deepEqual(await rows(page), ["T#.", "S#."]);
});

test("an ambiguous grid asks, with a picture of each answer, and the answer outlasts a change of role", async () => {
  const page = await site.open(OWN, CLIPBOARD);
  await paste(page, "3 4\nS101\n0111\n000T");
  const question = preview(page).getByRole("group", { name: 'Line 2: what is "1"?' });
  await question.locator("canvas").nth(1).waitFor();
  assert.ok(await question.getByLabel("1 is taken as a wall").isChecked());
  await question.getByText("0 is taken as a wall").click();
  assert.equal(await roleOf(page, "1").inputValue(), "open");
  await roleOf(page, "T").selectOption("open");
  await accept(page);
  assert.deepEqual(await rows(page), ["S.#.", "#...", "###."]);
});

test("a text that a tag refuses as ambiguous can be opened by answering", async () => {
  const page = await site.open(OWN, CLIPBOARD);
  await paste(page, "int g[3][3] = {{0,1},{0,0},{1,0}};");
  await preview(page).getByText("A grid:").click();
  await preview(page).getByText("taken as 3×3").click();
  await accept(page);
  assert.deepEqual(await rows(page), ["S#.", "...", "#.."]);
});

test("each answer leads to the next question, and all outlast an edit of the text", async () => {
  const page = await site.open(OWN, CLIPBOARD);
  await paste(page, "2 4\n1 0 1 1\n1 1 1 0\n1 1\n1 4");
  await preview(page).getByText("0 is taken as a wall").click();
  await preview(page).getByText("(row, column), counted from 1").click();
  await preview(page).getByRole("textbox").fill("2 4\n1 0 1 1\n1 1 1 1\n1 1\n2 4");
  await accept(page);
  assert.deepEqual(await rows(page), ["S#..", "...T"]);
});

test("a start that nobody has dragged stays at the top left, whatever was answered before", async () => {
  const page = await site.open(OWN, CLIPBOARD);
  await paste(page, "0 1 0\n0 1 0\n0 0 0");
  for (const wall of [0, 1]) {
    await preview(page).getByText(`${wall} is taken as a wall`).click();
    await preview(page)
      .locator(".preview knight-wave")
      .evaluate(({ ready }) => ready);
  }
  await accept(page);
  assert.deepEqual(await rows(page), ["S#.", ".#.", "..."]);
});
