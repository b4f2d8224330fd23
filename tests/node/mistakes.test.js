// Each mistake really runs, beside the right search.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount } from "../support/headless.js";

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
    const figure = await mount({ mistake });
    assert.deepEqual(figure.titles, titles);
    assert.match(figure.sentence, verdict);
    assert.deepEqual(
      figure.seek(1).titles,
      titles.map((title) => title.split(":")[0]),
    );
  });
}

test("on other boards a mistake may be lucky, safe, or wrong for ever", async () => {
  const lucky = await mount("mistake=touch&board=3x2&king=a1&knight=c1");
  assert.match(lucky.sentence, /^Both answer tick 1: the mistake is lucky/);
  const safe = await mount("mistake=alternate&board=8&from=a1&to=h8");
  assert.match(safe.sentence, /^Both answer 6 moves\. This piece changes colour/);
  const never = await mount("mistake=touch", { text: "N#..\nK#..\n.#.." });
  assert.deepEqual(never.titles, ["✗ Areas touch: tick 1", "✓ Pieces meet: never"]);
  const shut = await mount("mistake=stack&board=3&from=a1&to=b2");
  assert.match(shut.sentence, /^Both find that there is no path/);
  assert.match((await mount("mistake=stack&board=8&from=a1")).sentence, /needs a target/);
});

test("the panels follow the mistaken search", async () => {
  const figure = await mount("mistake=stack&panels=queue+code&step=2");
  assert.equal(figure.litLines[0], "take the newest c2");
  assert.deepEqual(figure.queue(), ["b3", "d4", "e3", "e1", "a3", "b4"]);
});

test("a mistake is refused by name where it makes no sense", async () => {
  for (const [query, message] of [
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
