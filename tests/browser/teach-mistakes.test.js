// The page's controls for running a mistake.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { canvasTexts, read, stateOf } from "../support/figure.js";
import { choose, press, unfold } from "../support/page.js";

const site = useBrowser();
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
  assert.deepEqual(await answers(page), ["✗ Stack: 9 moves", "✓ Queue: 3 moves"]);
  await choose(page, "Show a mistake", "Stop when areas touch");
  assert.deepEqual(await answers(page), ["✗ Areas touch: tick 3", "✓ Pieces meet: tick 4"]);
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
