// Check my code: from a printed table to the sentence, and nothing lost on the way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, PHONE, STILL, settle, useBrowser } from "../support/browser.js";
import { colourAt, figure, read, rows, stateOf } from "../support/figure.js";
import { clipboard, enter, keys, pageWidth, paste, press } from "../support/page.js";
import { needsPython, runPython } from "../support/slips.js";

const site = useBrowser();
const SMALL = "#scene=path&board=3x2&from=a2&piece=0,1";

const box = (page) => page.getByRole("textbox", { name: "Your table" });
const says = (page, text) => figure(page).locator(".sentence, .findings").getByText(text).waitFor();

async function openCheck(fragment) {
  const page = await site.open(fragment, { ...STILL, ...CLIPBOARD });
  await page.getByRole("button", { name: /^Check/ }).click();
  await box(page).waitFor();
  if (fragment.startsWith("#scene=path")) await press(page, "Use the board from Path");
  return page;
}

async function pasteOnPage(page, text) {
  await page.locator(".brand").click();
  await paste(page, text);
}

test("Check opens on the test grid, which can be copied and pasted back with a second start", async () => {
  const page = await openCheck("");
  const before = await rows(page);
  await press(page, "Copy as text");
  const copied = await clipboard(page);
  assert.deepEqual(copied.trim().split("\n"), before);
  await pasteOnPage(page, `S${copied.slice(1)}`);
  await press(page, "Use this grid");
  await box(page).waitFor();
  assert.equal((await stateOf(page, "from")).split(";").length, 2);
});

test("the lines to copy print a list's table, and a dict's", needsPython, async () => {
  const page = await openCheck(`${SMALL}&walls=b1`);
  for (const [kind, dist] of Object.entries({
    list: "[[0, 1, 2], [1, -1, 3]]",
    dict: "{(0, 0): 0, (0, 1): 1, (1, 0): 1, (0, 2): 2, (1, 2): 3}",
  })) {
    await press(page, `Copy Python ${kind} that prints the table`);
    const line = await clipboard(page);
    const program = `rows, cols, dist = 2, 3, ${dist}\n${line}`;
    const table = runPython(program);
    assert.equal(table, "0 1 2\n1 -1 3\n");
  }
});

test("a wrong square is red, and one click plays the faulty search", async () => {
  const page = await openCheck(SMALL);
  await box(page).fill("0 1 -1\n1 2 -1");
  await says(page, "never enters the last column");
  await says(page, "the first is c2: it has no number, but should have 2");
  const { x, y, width, height } = await figure(page).locator("canvas").boundingBox();
  const colours = [];
  for (const share of [0.1, 0.42, 0.6])
    colours.push(await colourAt(page, [x + width * share, y + height * 0.6]));
  assert.deepEqual(colours, ["blue", "red", "blue"]);
  await press(page, "Play such a search");
  assert.equal(await read(page, "playing"), true);
  await says(page, "The search that fits takes");
});

test("the text outlasts an error, another tab, a reload, a grid and a link", async () => {
  const page = await openCheck(SMALL);
  const own = "dist:\n1 2 3\n2 three 4";
  await box(page).fill(own);
  await page
    .getByText('line 3, column 3: expected a distance, or -1 for none, not "three"')
    .waitFor();
  await press(page, "Path", "Check my code");
  await page.reload();
  await page.getByText("line 3, column 3").waitFor();
  assert.equal(await box(page).inputValue(), own);

  const mended = own.replace("three", "3");
  await box(page).fill(mended);
  await says(page, "it counts from 1");
  await press(page, "Test grid");
  await page
    .getByText("line 2: the table's rows × columns are 2×3, but the board's are 7×9")
    .waitFor();
  await press(page, "Undo");
  await says(page, "it counts from 1");

  await page.goto(`${site.address}#board=2x1&from=a1&piece=0,1&table=0+1`);
  await says(page, "Your table is right");
  assert.equal(await box(page).inputValue(), "0 1");
  await keys(page, "Control+z");
  await says(page, "it counts from 1");
  assert.equal(await box(page).inputValue(), mended);
  await press(page, "Path");
  const { board, table } = await read(page, "state");
  assert.deepEqual([board, table], ["3x2", undefined]);
});

test("typing a width and a height gives an open board, and a pasted grid keeps the moves", async () => {
  const page = await openCheck("#scene=path&board=4&from=a1&walls=d4&piece=knight");
  for (const name of ["Width", "Height"]) {
    await enter(page, name, "3");
  }
  await box(page).fill("2 1 4\n3 -1 1\n0 3 2");
  await says(page, "Your table is right");
  await pasteOnPage(page, "...\n...\nS..");
  await press(page, "Use this grid");
  await page.getByText("starting at (2, 0)").waitFor();
  await says(page, "Your table is right");
});

test("a link takes the table to a teacher, in their language and on their phone", async () => {
  const page = await openCheck(SMALL);
  await pasteOnPage(page, "[[0, 1, inf], [1, 2, inf]]");
  await page.getByRole("dialog").or(figure(page).getByText("never enters")).first().waitFor();
  assert.equal(await page.getByRole("dialog").count(), 0);
  await page.waitForURL(/table=0\+1\+-1;1\+2\+-1/);
  const teacher = await site.open(new URL(page.url()).hash, { ...PHONE, locale: "zh-CN" });
  await says(teacher, "从不进入最后一列");
  assert.equal(
    await teacher.getByRole("textbox", { name: "你的表格" }).inputValue(),
    "0 1 -1\n1 2 -1",
  );
  await settle(teacher);
  assert.equal(await pageWidth(teacher), 360);
  const verdict = await figure(teacher).locator(".sentence").boundingBox();
  assert.ok(verdict.y > 0 && verdict.y + verdict.height <= PHONE.viewport.height, `${verdict.y}`);
});

test("the largest table is checked, and is still there after a reload", async () => {
  const page = await openCheck("#scene=path&board=300&axes=row-col&from=0,0&piece=0,1");
  const row = (r) => Array.from({ length: 300 }, (_, c) => (r === 299 ? -1 : r + c)).join(" ");
  await pasteOnPage(page, Array.from({ length: 300 }, (_, r) => row(r)).join("\n"));
  await says(page, "never enters the last row");
  await page.reload();
  await says(page, "Of 300 wrong squares, the first is (299, 0)");
});
