import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { colourAt, drag, figure, read, sentence, squares, stateOf } from "../support/figure.js";
import { choose, enter, press, unfold } from "../support/page.js";

const site = useBrowser();
const CHESS = "#scene=path&board=8&from=a1&to=h8";

test("the seam where two fronts join is magenta", async () => {
  const page = await site.open(CHESS);
  const { meeting } = await read(page, "outcome");
  const at = await squares(page);
  assert.equal(await colourAt(page, at(meeting, 0.15, 0.25)), "magenta");
});

test("both ends drag", async () => {
  const page = await site.open(CHESS);
  const at = await squares(page);
  await drag(page, at("h8"), at("b2"));
  assert.equal((await read(page, "outcome")).moves, 4);
  await drag(page, at("a1"), at("b2"));
  assert.match(await sentence(page), /^Already there/);
});

test("the buttons choose the search", async () => {
  const page = await site.open("#scene=path&board=41&from=15,20&to=27,20");
  await unfold(page, "search");
  await press(page, "Compare");
  assert.match(
    await sentence(page),
    /^Both find 6 moves\. One-way visited 473 squares, and two-way 2\d\d\.$/,
  );
  await press(page, "One-way");
  assert.match(
    await sentence(page),
    /reaches the target \(27, 20\) in 6 moves, after visiting 473/,
  );
});

test("any leaper can be chosen, and its moves are drawn", async () => {
  const page = await site.open(CHESS);
  await unfold(page, "piece");
  const movesOf = async (label) => {
    await choose(page, "Piece", { label });
    return (await read(page, "outcome")).moves;
  };
  assert.equal(await movesOf("King"), 7);
  assert.equal(await movesOf("Four neighbours"), 14);
  await page.getByRole("group", { name: "The piece's 4 moves" }).waitFor();
  await movesOf("Another leaper");
  for (const label of ["Leap a", "Leap b"]) {
    await enter(page, label, "7");
  }
  assert.equal((await read(page, "outcome")).moves, 1);
});

test("without a target it floods, and counts what it cannot reach", async () => {
  const page = await site.open(`${CHESS}&piece=1,3`);
  await unfold(page, "search");
  await press(page, "Flood");
  assert.match(await sentence(page), /32 squares cannot be reached\.$/);
  await press(page, "Two-way");
  assert.equal(await figure(page).getAttribute("to"), "h8");
});

test("a board goes to another scene on request, and the sample comes back", async () => {
  const page = await site.open("#board=9x7&king=a1&knight=i7&walls=e1-e5");
  await press(page, "Path");
  await unfold(page, "size");
  await press(page, "Use the board from Rescue");
  const { scene, board, from, to, walls } = await read(page, "state");
  assert.deepEqual([scene, board, from, to, walls], ["path", "9x7", "a1", "i7", "e1-e5"]);
  await press(page, "Back to the sample");
  assert.equal(await stateOf(page, "board"), "26x14");
});
