// The page's controls for running a mistake.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settle, useBrowser } from "../support/browser.js";
import { press, read, unfold } from "../support/figure.js";
import { canvasText } from "../support/teach.js";

const browser = useBrowser();
const answers = async (page) => (await canvasText(page)).filter((text) => /^[✗✓]/.test(text));

test("the page runs a mistake on my board or the counterexample, and gives my board back", async () => {
  const page = await browser.open("#board=9x7&king=a1&knight=i7&walls=e1-e4&deadline=9");
  const choose = async (label) => {
    await page.getByRole("combobox", { name: "Show a mistake" }).selectOption({ label });
    await settle(page);
  };
  const shown = async () => {
    const { scene, board, walls, from, king, mistake } = await read(page, "state");
    return [scene, board, walls, from ?? king, mistake];
  };
  await unfold(page, "teach");
  await choose("A stack for the queue");
  assert.deepEqual(await shown(), ["path", "9x7", "e1-e4", "a1", "stack"]);
  await press(page, "Counterexample");
  assert.deepEqual(await answers(page), ["✗ Stack: 9 moves", "✓ Queue: 3 moves"]);
  await choose("Stop when areas touch");
  assert.deepEqual(await answers(page), ["✗ Areas touch: tick 3", "✓ Pieces meet: tick 4"]);
  await press(page, "My board");
  assert.deepEqual(await shown(), ["rescue", "9x7", "e1-e4", "a1", "touch"]);
  await choose("No mistake");
  assert.deepEqual(await shown(), ["rescue", "9x7", "e1-e4", "a1", undefined]);
  assert.equal((await read(page, "state")).deadline, "9");
});

test("undo, or choosing another search, leaves a mistake", async () => {
  const page = await browser.open("#scene=path&board=8&from=a1&to=h8");
  await unfold(page, "search");
  await unfold(page, "teach");
  for (const leave of ["Undo", "Two-way"]) {
    await page.getByRole("combobox", { name: "Show a mistake" }).selectOption("stack");
    await page
      .getByText(/^The stack answers/)
      .first()
      .waitFor();
    await press(page, leave);
    const { search, mistake } = await read(page, "state");
    assert.deepEqual([search, mistake], ["two-way", undefined]);
  }
});
