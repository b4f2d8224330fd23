// Check my code: from a printed table to the sentence, and nothing lost on the way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, PHONE, STILL, settle, useBrowser } from "../support/browser.js";
import { readData } from "../support/data.js";
import { colourAt, figure, read, rows, stateOf } from "../support/figure.js";
import { choose, clipboard, enter, pageWidth, paste, press, unfold } from "../support/page.js";
import { needsPython, runPython } from "../support/slips.js";

const site = useBrowser();

const box = (page, name = "Your table") => page.getByRole("textbox", { name, exact: true });
const says = (page, text) => figure(page).locator(".sentence, .findings").getByText(text).waitFor();

async function openCheck(grid) {
  const page = await site.open("check.html#mode=table", { ...STILL, ...CLIPBOARD });
  await says(page, "Move 0");
  if (grid) await box(page, "Your grid").fill(grid);
  return page;
}

async function pasteOnPage(page, text) {
  await page.locator(".intro p").click();
  await paste(page, text);
}

const openDraft = async (page, title) =>
  choose(
    page,
    "Open…",
    await page.locator("#open option", { hasText: title }).first().getAttribute("value"),
  );

test("it opens on the test grid, whose text can be given a second start", async () => {
  const page = await openCheck();
  const grid = await box(page, "Your grid").inputValue();
  assert.deepEqual(grid.trim().split("\n"), await rows(page));
  await pasteOnPage(page, `S${grid.slice(1)}`);
  await settle(page);
  assert.equal((await stateOf(page, "from")).split(";").length, 2);
  assert.equal(await stateOf(page, "piece"), "0,1");
});

test("the lines to copy print a list's table, and a dict's", needsPython, async () => {
  const page = await openCheck();
  for (const [kind, dist] of Object.entries({
    list: "[[0, 1, 2], [1, -1, 3]]",
    dict: "{(0, 0): 0, (0, 1): 1, (1, 0): 1, (0, 2): 2, (1, 2): 3}",
  })) {
    await press(page, `Copy Python ${kind} that prints the table`);
    const line = await clipboard(page);
    assert.equal(runPython(`rows, cols, dist = 2, 3, ${dist}\n${line}`), "0 1 2\n1 -1 3\n");
  }
});

test("a wrong square is red, and one click plays a search that fits", async () => {
  const page = await openCheck("S..\n...");
  await box(page).fill("0 1 -1\n1 2 -1");
  await says(page, "never enters the last column");
  await says(page, "the first is (0, 2): it has no number, but should have 2");
  const { x, y, width, height } = await figure(page).locator("canvas").boundingBox();
  const colours = [];
  for (const share of [0.1, 0.44, 0.62])
    colours.push(await colourAt(page, [x + width * share, y + height * 0.6]));
  assert.deepEqual(colours, ["blue", "red", "blue"]);
  await press(page, "Play such a search");
  assert.equal(await read(page, "playing"), true);
  await says(page, "The search that fits takes");
});

test("the texts outlast an error, another mode, a reload, an example and a link", async () => {
  const page = await openCheck("S..\n...");
  const own = "dist:\n1 2 3\n2 three 4";
  await box(page).fill(own);
  await page
    .getByText('line 3, column 3: expected a distance, or -1 for none, not "three"')
    .waitFor();
  await press(page, "Judge input", "A table");
  await page.reload();
  await page.getByText("line 3, column 3").waitFor();
  assert.equal(await box(page).inputValue(), own);

  const mended = own.replace("three", "3");
  await box(page).fill(mended);
  await says(page, "Your table is right: it counts from 1");
  await choose(page, "Open…", "test");
  assert.equal(await box(page).inputValue(), "");
  await page.goto(`${site.address}check.html#board=2x1&from=a1&piece=0,1&table=0+1`);
  await says(page, "Your table is right: every square");
  await openDraft(page, "2 3 4");
  await says(page, "it counts from 1");
  assert.equal(await box(page).inputValue(), mended);
});

test("the start, the piece and the symbols can be chosen, and a bad one hides the figure", async () => {
  const page = await openCheck("0 0 0\n0 2 0\n0 0 0");
  await box(page).fill("2 1 4\n3 -1 1\n0 3 2");
  await page.getByText("What does “2” mean?").waitFor();
  assert.equal(await figure(page).count(), 0);
  await page.locator(".symbols .unknown select").selectOption("wall");
  await enter(page, "Start (row, col from 0)", "1,1");
  await page.getByText("is on a wall").waitFor();
  assert.equal(await figure(page).count(), 0);
  await enter(page, "Start (row, col from 0)", "2,0");
  await unfold(page, "piece");
  await choose(page, "Piece", "knight");
  await says(page, "Your table is right");
  await pasteOnPage(page, "...\n...\nS..");
  await page.reload();
  await says(page, "Your table is right");
  await pasteOnPage(page, "dx = [0, 1]\ndy = [1, 0]");
  await says(page, "moves as a chess knight");
  await box(page, "Your grid").fill("S.\n..");
  await page.getByText("but the board's are 2×2. Run your program on this grid").waitFor();
});

test("a link takes the table to a teacher, in their language and on their phone", async () => {
  const page = await openCheck("S..\n...");
  await pasteOnPage(page, "[[0, 1, inf], [1, 2, inf]]");
  await says(page, "never enters the last column");
  await press(page, "Copy link");
  const teacher = await site.visit(await clipboard(page), { ...PHONE, locale: "zh-CN" });
  await says(teacher, "从不进入最后一列");
  assert.equal(await box(teacher, "你的表格").inputValue(), "0 1 -1\n1 2 -1");
  await settle(teacher);
  assert.equal(await pageWidth(teacher), 360);
  const verdict = await figure(teacher).locator(".sentence").boundingBox();
  assert.ok(verdict.y > 0 && verdict.y + verdict.height <= PHONE.viewport.height, `${verdict.y}`);
});

test("a table's link to the main page opens here, as the tag shows it", async () => {
  const released = JSON.parse(readData("released/figures-2.json"));
  const { attributes, state } = released.find(({ attributes }) => attributes.table);
  for (const fragment of [
    new URLSearchParams(attributes),
    `v=2&${new URLSearchParams(state)}&end`,
    "v=2&amp;board=3x2&amp;from=a2&amp;to=c1&amp;moves=1,0;0,-1&amp;walls=b1&amp;table=0+1+2;1+-1+4&amp;marks=c1=here&amp;caption=Why&amp;step=2&amp;end",
  ]) {
    const expected = await read(await site.open(`embed.html#${fragment}`, STILL), "state");
    const page = await site.newPage(STILL);
    await page.goto(`${site.address}index.html#${fragment}`);
    await page.waitForURL(`${site.address}check.html#${fragment}`);
    await page.getByRole("link", { name: "Run the program itself" }).waitFor();
    await settle(page);
    assert.deepEqual(await read(page, "state"), expected);
  }
});

test("a link that was cut says so", async () => {
  const page = await site.open("check.html#v=2&board=3x2&from=a2&table=0+1");
  await page.locator(".notice.error", { hasText: "cut" }).waitFor();
});

test("the largest table is checked, and is still there after a reload", async () => {
  const page = await openCheck();
  const lines = (line) => Array.from({ length: 300 }, (_, r) => line(r)).join("\n");
  await pasteOnPage(
    page,
    lines((r) => (r ? "" : "S").padEnd(300, ".")),
  );
  const row = (r) => Array.from({ length: 300 }, (_, c) => (r === 299 ? -1 : r + c)).join(" ");
  await pasteOnPage(page, lines(row));
  await says(page, "never enters the last row");
  await page.reload();
  await says(page, "Of 300 wrong squares, the first is (299, 0)");
});

for (const first of ["index.html", "check.html#mode=table"]) {
  test(`what version 1 saved is all there, when ${first} is opened first`, async () => {
    const page = await site.open("embed.html", STILL);
    await page.evaluate(
      ({ local, session }) => {
        for (const [key, copy] of Object.entries(local)) localStorage[key] = JSON.stringify(copy);
        for (const [key, copy] of Object.entries(session))
          sessionStorage[key] = JSON.stringify(copy);
      },
      JSON.parse(readData("released/storage-1.json")),
    );
    await site.load(page, first);
    await site.load(page, "index.html");
    assert.deepEqual(await rows(page), ["S..", "..#"]);

    await site.load(page, "check.html#mode=table");
    await says(page, "The one wrong square is c2");
    assert.equal(await box(page).inputValue(), "dist:\n0 1 inf\n1 2 inf");
    await press(page, "Judge input");
    assert.equal(await box(page, "Your output").inputValue(), "5");
    assert.equal(await page.locator("#open option", { hasText: "1 8 0 0 7 7" }).count(), 2);
    await openDraft(page, "1 8 0 0 7 7");
    assert.equal(await box(page, "Input").inputValue(), "1\n8\n0 0\n7 7");
  });
}
