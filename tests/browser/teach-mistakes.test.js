// Each mistake really runs, beside the right search.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settle, useBrowser } from "../support/browser.js";
import { press, read, seek, sentence } from "../support/figure.js";
import { canvasText, litLines, queue } from "../support/teach.js";

const browser = useBrowser();
const post = (attributes, inside = "") =>
  browser.post(`<knight-wave ${attributes}>${inside}</knight-wave>`);
const answers = async (page) => (await canvasText(page)).filter((text) => /^[✗✓]/.test(text));

const COUNTEREXAMPLES = {
  touch: [
    ["✗ Areas touch: tick 3", "✓ Pieces meet: tick 4"],
    /touch on c1 at tick 3, but the knight may not wait/,
  ],
  alternate: [
    ["✗ Single squares: 4 moves", "✓ Whole layers: 3 moves"],
    /answer 4 moves, but 3 are enough/,
  ],
  stack: [["✗ Stack: 9 moves", "✓ Queue: 3 moves"], /answers 9 moves, but 3 are enough/],
};

for (const [mistake, [titles, verdict]] of Object.entries(COUNTEREXAMPLES)) {
  test(`${mistake}: the counterexample gives a different answer`, async () => {
    const page = await post(`mistake="${mistake}"`);
    assert.deepEqual(await answers(page), titles);
    assert.match(await sentence(page), verdict);
    await seek(page, 1);
    assert.deepEqual(
      await answers(page),
      titles.map((title) => title.split(":")[0]),
    );
  });
}

test("on other boards a mistake may be lucky, safe, or wrong for ever", async () => {
  const lucky = await post('mistake="touch" board="3x2" king="a1" knight="c1"');
  assert.match(await sentence(lucky), /^Both answer tick 1: the mistake is lucky/);
  const safe = await post('mistake="alternate" board="8" from="a1" to="h8"');
  assert.match(await sentence(safe), /^Both answer 6 moves\. This piece changes colour/);
  const never = await post('mistake="touch"', "<pre>N#..\nK#..\n.#..</pre>");
  assert.deepEqual(await answers(never), ["✗ Areas touch: tick 1", "✓ Pieces meet: never"]);
  const shut = await post('mistake="stack" board="3" from="a1" to="b2"');
  assert.match(await sentence(shut), /^Both find that there is no path/);
  assert.match(await sentence(await post('mistake="stack" board="8" from="a1"')), /needs a target/);
});

test("the panels follow the mistaken search", async () => {
  const page = await post('mistake="stack" panels="queue code" step="2"');
  assert.equal((await litLines(page))[0], "take the newest c2");
  assert.deepEqual(await queue(page), ["b3", "d4", "e3", "e1", "a3", "b4"]);
});

test("the page runs a mistake on my board or the counterexample, and gives my board back", async () => {
  const page = await browser.open("#board=9x7&king=a1&knight=i7&walls=e1-e4&deadline=9");
  const choose = async (label) => {
    await page.getByRole("combobox", { name: "Run a mistake" }).selectOption({ label });
    await settle(page);
  };
  const shown = async () => {
    const { scene, board, walls, from, king, mistake } = await read(page, "state");
    return [scene, board, walls, from ?? king, mistake];
  };
  await page.click("#teach summary");
  await choose("A stack for the queue");
  assert.deepEqual(await shown(), ["path", "9x7", "e1-e4", "a1", "stack"]);
  await press(page, "Counterexample");
  assert.deepEqual(await answers(page), COUNTEREXAMPLES.stack[0]);
  await choose("Stop when the areas touch");
  assert.deepEqual(await answers(page), COUNTEREXAMPLES.touch[0]);
  await press(page, "My board");
  assert.deepEqual(await shown(), ["rescue", "9x7", "e1-e4", "a1", "touch"]);
  await choose("None");
  assert.deepEqual(await shown(), ["rescue", "9x7", "e1-e4", "a1", undefined]);
  assert.equal((await read(page, "state")).deadline, "9");
});

test("undo, or choosing another search, leaves a mistake", async () => {
  for (const leave of ["Undo", "Two-way"]) {
    const page = await browser.open("#scene=path&board=8&from=a1&to=h8");
    await page.click("#teach summary");
    await page.getByRole("combobox", { name: "Run a mistake" }).selectOption("stack");
    await page
      .getByText(/^The stack answers/)
      .first()
      .waitFor();
    await press(page, leave);
    const { search, mistake } = await read(page, "state");
    assert.deepEqual([search, mistake], ["two-way", undefined]);
  }
});
