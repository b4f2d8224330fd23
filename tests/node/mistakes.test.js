// Each mistake really runs, beside the right search.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount } from "../support/headless.js";

const COUNTEREXAMPLES = {
  touch: [
    ["✗ Areas touch: 3 moves", "✓ Pieces meet: 4 moves"],
    /touch on c1 after 3 moves, but the knight may not wait/,
  ],
  alternate: [
    ["✗ Single squares: 4 moves", "✓ Whole layers: 3 moves"],
    /answer 4 moves, but 3 are enough/,
  ],
  stack: [["✗ Stack: 9 moves", "✓ Queue: 3 moves"], /answers 9 moves, but 3 are enough/],
};

for (const [mistake, [titles, verdict]] of Object.entries(COUNTEREXAMPLES)) {
  test(`${mistake}: the counterexample gives a different answer`, async () => {
    const figure = await mount({ mistake });
    assert.deepEqual(figure.titles, titles);
    assert.match(figure.sentence, verdict);
    assert.deepEqual(
      figure.seek(1).titles,
      titles.map((title) => title.split(":")[0]),
    );
  });
}

test("a mistake is refused by name where it makes no sense", async () => {
  for (const [query, message] of [
    ["board=8&from=a1&mistake=stack", /needs a target/],
    ["scene=escape&mistake=alternate", /^mistake="alternate" belongs to another scene/],
    ["board=5&from=c3&fire=a1&mistake=touch", /^mistake="touch" belongs to another scene/],
    ["board=5&from=a1;b1&to=e5&mistake=touch", /^mistake="touch" is about two pieces, and from/],
  ])
    assert.match((await mount(query)).sentence, message);
});

test("parity excuses a mistake only between one pair of squares", async () => {
  const excuse = async (from) => {
    const figure = await mount(`board=8&from=${from}&to=h8&mistake=alternate`);
    return figure.seek(figure.story.answer).sentence;
  };
  assert.match(await excuse("a1"), /changes colour/);
  assert.doesNotMatch(await excuse("a1;a2"), /changes colour|all even/);
});
