// Moves, many ends, fire, axes and answers, by hand on the main page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, PHONE, settle, useBrowser } from "../support/browser.js";
import {
  colourAt,
  drag,
  figure,
  read,
  seek,
  sentence,
  squares,
  stateOf,
} from "../support/figure.js";
import { choose, clipboard, enter, keys, paste, press, reload, unfold } from "../support/page.js";

const site = useBrowser();
const MAZE =
  "#scene=path&board=4x3&axes=row-col&from=0,0&to=0,3&piece=0,1&search=one-way&walls=c3+c2";

test("a click or a key on the diagram toggles that move, and the last one stays", async () => {
  const page = await site.open(MAZE);
  await unfold(page, "piece");
  const cell = (name) => page.locator(".moves").getByLabel(name, { exact: true });
  await cell("(0,\u00a02)").click();
  await settle(page);
  assert.deepEqual(
    [await stateOf(page, "moves"), (await read(page, "outcome")).moves],
    ["-1,0;0,1;1,0;0,-1;0,2", 2],
  );
  await keys(page, "ArrowLeft", "Space", "ArrowLeft", "Enter");
  for (const name of ["(−1,\u00a00)", "(1,\u00a00)", "(0,\u00a02)"]) await cell(name).click();
  await page.getByText("A piece needs at least one move.").waitFor();
  assert.equal(await stateOf(page, "moves"), "0,2");
  await choose(page, "Piece", "horse");
  assert.deepEqual(
    [await stateOf(page, "piece"), await stateOf(page, "moves")],
    ["horse", undefined],
  );
});

test("a piece is chosen by name or as a leaper, whose fields stay until a name is chosen", async () => {
  const page = await site.open("#scene=path&board=8&from=a1&to=h8");
  await unfold(page, "piece");
  await choose(page, "Piece", "Four neighbours");
  assert.equal((await read(page, "outcome")).moves, 14);
  await page.getByRole("group", { name: "The piece's 4 moves" }).waitFor();
  await choose(page, "Piece", "Another leaper");
  await enter(page, "Leap b", "4");
  // The menu has a name for (1, 4).
  for (const leap of ["1", "2"]) {
    await enter(page, "Leap a", leap);
    assert.equal(await stateOf(page, "piece"), `${leap},4`);
  }
  await choose(page, "Piece", "1,4");
  await page.getByLabel("Leap a").waitFor({ state: "detached" });
});

test("pasted arrays replace the list, and a bad list stays to be mended", async () => {
  const page = await site.open(MAZE, CLIPBOARD);
  await unfold(page, "piece");
  const list = page.getByRole("textbox", { name: "Moves" });
  await list.click();
  await paste(page, "int dx[2] = {1, 0};\nint dy[2] = {0, 1};");
  await page.getByText("Read 2 moves, with dx for rows and dy for columns.").waitFor();
  assert.deepEqual(
    [await list.inputValue(), (await read(page, "outcome")).status],
    ["1,0; 0,1", "impossible"],
  );
  await list.fill("1,0; 0,99999");
  await page.keyboard.press("Enter");
  await page.getByText(/from -4095 to 4095, not 99999/).waitFor();
  assert.deepEqual(
    [await list.inputValue(), await stateOf(page, "moves")],
    ["1,0; 0,99999", "1,0;0,1"],
  );
});

test("starts and targets are added, dragged and removed, and a reload keeps them", async () => {
  const page = await site.open("#scene=path&board=6&from=a1&to=f6&piece=0,1&step=0");
  const at = await squares(page);
  await press(page, "Starts");
  for (const square of ["c3", "a6"]) await page.mouse.click(...at(square));
  await drag(page, at("c3"), at("d4"), at("e4"));
  await page.mouse.click(...at("a1"));
  await press(page, "Targets");
  await page.mouse.click(...at("f1"));
  await settle(page);
  await reload(page);
  assert.deepEqual([await stateOf(page, "from"), await stateOf(page, "to")], ["e4;a6", "f6;f1"]);
  await figure(page).locator("canvas").focus();
  await keys(page, "Enter", "Delete");
  assert.equal(await stateOf(page, "from"), "a6");
  await press(page, "Undo");
  assert.equal(await stateOf(page, "from"), "e4;a6");
});

test("a finger lights a fire, which has a colour of its own", async () => {
  const page = await site.open("#scene=escape&board=7&from=d4&step=0", PHONE);
  await page.getByRole("button", { name: "Fire", exact: true }).tap();
  const at = await squares(page);
  await page.touchscreen.tap(...at("d6"));
  await seek(page, 1);
  assert.equal(
    await sentence(page),
    "Move 1: the fire takes 4 new squares, and the runner safely reaches 3.",
  );
  const colours = [
    await colourAt(page, at("c6", 0.3, 0.3)),
    await colourAt(page, at("c4", 0.25, 0.25)),
  ];
  assert.deepEqual(colours, ["red", "blue"]);
  await unfold(page, "teach");
  assert.equal(await page.getByLabel("Show a mistake").count(), 0);
});

test("the menu of axes renames the squares", async () => {
  const page = await site.open(MAZE);
  await unfold(page, "view");
  await choose(page, "Axes", "chess");
  assert.match(await sentence(page), /target d3 in 7 moves/);
});

test("the distances and the route are copied, and letters only for steps", async () => {
  const page = await site.open(`${MAZE}+b2`, CLIPBOARD);
  await unfold(page, "piece", "answer");
  for (const [button, text] of [
    ["Distances", " 0  1 -1  7\n 1 -1 -1  6\n 2  3  4  5\n"],
    ["Route", "0,0\n1,0\n2,0\n2,1\n2,2\n2,3\n1,3\n0,3\n"],
    ["LRUD", "DDRRRUU\n"],
  ]) {
    await press(page, button);
    await page.getByText("Copied.").waitFor();
    assert.equal(await clipboard(page), text);
  }
  await choose(page, "Piece", "king");
  await page.getByRole("button", { name: "LRUD" }).waitFor({ state: "detached" });
  await assert.rejects(
    figure(page).evaluate((each) => each.writeAnswer("letters")),
    /cannot spell/,
  );
});

test("an answer that the browser will not copy is shown", async () => {
  const page = await site.open(`${MAZE}+b2`);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", {}));
  await unfold(page, "answer");
  await press(page, "LRUD");
  assert.equal(
    await page.getByRole("textbox", { name: "The browser did not allow copying" }).inputValue(),
    "DDRRRUU\n",
  );
});

test("dx and dy pasted on the page become the piece's moves, and the section opens to say so", async () => {
  const page = await site.open("#board=8&from=a1&to=h8", CLIPBOARD);
  await paste(page, "int dx[] = {1, 0};\nint dy[] = {0, 1};");
  await page.getByText("Read 2 moves.").waitFor();
  assert.equal((await read(page, "outcome")).moves, 14);
  await page.click("#piece > summary");
  assert.match(await page.locator("#piece > summary").innerText(), /Your own moves/);
});
