// Checks every sentence, counter, title and panel of a breadth-first figure, at every step.

import assert from "node:assert/strict";
import { assertTranslated } from "./claims.js";
import { mount, textOf } from "./headless.js";
import { textbook } from "./oracle.js";
import { claims } from "./statements.js";

const afterTurn = ({ turns, last }, turn) => turns[Math.min(turn, last)];
const afterRound = (search, round) => afterTurn(search, search.roundEnds[round] ?? Infinity);

/** What a step should show. `followed` is the search of the queue and the code, which may be mistaken. */
function factsAt(known) {
  const { kind, search, walkers, attributes } = known;
  const { mistake, by } = attributes;
  const bySquare = mistake ? mistake !== "touch" : by === "square";
  const followed = mistake && bySquare ? textbook(mistake, walkers) : search;
  const rival = kind === "compare" ? textbook("one-way", walkers) : undefined;
  const length = Math.max(
    ...[search, followed, rival ?? search].map((each) => each[bySquare ? "last" : "rounds"]),
  );
  const answer = bySquare ? length && length + 1 : length;
  const at = bySquare ? afterTurn : afterRound;
  const facts = { ...known, mistake, bySquare, followed, rival, length, answer };
  return (step) => ({
    ...facts,
    step,
    move: step - answer,
    now: at(search, step),
    shown: at(followed, mistake === "touch" ? Math.min(step, known.touch ?? step) : step),
    rivalNow: rival && at(rival, step),
  });
}

/** All that a figure says at a step, under the names of `claims`. */
function statements(figure, step) {
  const { root } = figure.seek(step);
  const all = (selector) => [...root.querySelectorAll(selector)];
  const said = {
    sentence: all(".sentence").map(textOf),
    counter: all(".counter").map(textOf),
    title: figure.titles.filter(Boolean),
    heading: all(".lane p > span").map(textOf),
    reading: all(".chart .reading").map(textOf),
    line: all(".code [aria-current]").map((line) => [...line.children].map(textOf).join("|")),
  };
  return { said, all };
}

function checkQueues(all, facts) {
  for (const [side, lane] of all(".lane").entries()) {
    const waiting = facts.shown.queues[side].map(({ square }) => square);
    for (const slot of [...lane.querySelectorAll("li")].map(textOf)) {
      const taken = waiting.splice(0, slot.startsWith("+") ? Number(slot) : 1);
      assert.ok(slot.startsWith("+") ? taken.length === Number(slot) : taken[0] === slot, slot);
    }
    assert.deepEqual(waiting, []);
  }
}

/** Each round's bars have the size of the layer that it grew, under that layer's number. */
function checkBars(all, { search, walkers, exact, kind }) {
  const rounds = search.roundEnds.map((turn) => search.turns[turn]);
  const sizes = rounds.flatMap(({ depths, side: grower }, round) =>
    [0, 1].map((side) => {
      if (side >= depths.length || (round && kind !== "rescue" && side !== grower)) return 0;
      return exact ? walkers[side].standing(round).size : walkers[side].layer(depths[side]).length;
    }),
  );
  const heights = all(".bars rect:not(.now)").map((bar) => Number(bar.getAttribute("height")));
  assert.deepEqual(
    heights.map((height) => Math.round((height * Math.max(...sizes)) / 100)),
    sizes,
  );
  const labels = all(".axis > span").map(textOf);
  const layers = rounds.map(({ depths, side = 0 }) => String(depths[side]));
  const total = search.kind === "two-way" ? rounds.at(-1).depths.join(" + ") : layers.at(-1);
  assert.deepEqual(labels, all(".axis.ends").length ? ["0", total] : layers);
}

export async function checkEveryStep(known) {
  const { attributes } = known;
  const english = await mount(attributes);
  const chinese = await mount(attributes, { lang: "zh" });
  const at = factsAt({ ...known, walked: [known.ends.flat()] });
  assert.equal(english.steps, at(0).answer + (at(0).followed.moves ?? 0));
  assert.equal(english.outcome.moves, known.moves);
  for (let step = 0; step <= english.steps; step++) {
    const facts = at(step);
    const { said, all } = statements(english, step);
    const translated = statements(chinese, step).said;
    for (const [name, texts] of Object.entries(said)) {
      const isDue = attributes.panels ? name !== "title" : ["sentence", "counter"].includes(name);
      assert.ok(texts.length || !isDue, name);
      for (const [side, text] of texts.entries()) {
        const own = { lane: facts.shown.queues[side], walker: facts.walkers[side] };
        claims[name].check(text, { ...facts, ...own });
        assertTranslated(text, translated[name][side]);
      }
    }
    checkQueues(all, facts);
    if (step === 0 && attributes.panels) checkBars(all, facts);
  }
}
