// Posts and links hold these figures, so add to their data, and change nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readData } from "../support/data.js";
import { mount } from "../support/headless.js";
import { assertAsReleased, FIGURES, WALLED_STATES } from "../support/released.js";

for (const [name, cases] of Object.entries({
  "the tags of 0.1.0 open as they were written": FIGURES,
  "the states that its boards with walls gave open too": WALLED_STATES,
})) {
  test(name, async () => {
    assert.ok(cases.length > 30);
    for (const saved of cases) {
      const figure = await mount(saved.attributes, { text: saved.text });
      const { state, outcome } = figure;
      const found = outcome
        ? { state, outcome, steps: figure.steps, board: saved.board && figure.board }
        : figure.sentence;
      assertAsReleased(found, saved);
    }
  });
}

test("the tags of format 2 open as they were written", async () => {
  const cases = JSON.parse(readData("released/figures-2.json"));
  assert.ok(cases.length > 50);
  for (const saved of cases) {
    const figure = await mount(saved.attributes);
    const { state, outcome, steps } = figure;
    const found = { ...saved, state, outcome, steps, board: saved.board && figure.board };
    assert.deepEqual(JSON.parse(JSON.stringify(found)), saved);
  }
});

function mountTag(tag) {
  const holder = document.createElement("div");
  holder.innerHTML = tag;
  const element = holder.querySelector("knight-wave");
  const pairs = [...element.attributes].map(({ name, value }) => [name, value]);
  return mount(Object.fromEntries(pairs), { text: element.querySelector("pre")?.textContent });
}

for (const [form, open] of Object.entries({ link: mount, tag: mountTag })) {
  test(`saved ${form}s open`, async () => {
    const entries = JSON.parse(readData("saved-figures.json")).filter((saved) => saved[form]);
    assert.ok(entries.length > 0);
    for (const { [form]: written, outcome, step, board } of entries) {
      const figure = await open(written);
      assert.deepEqual(
        [figure.outcome?.status, figure.outcome?.moves, figure.step, board && figure.board],
        [outcome.status, outcome.moves, step, board],
        written,
      );
    }
  });
}
