// Every tool at every step: on awkward boards, and in either direction.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount } from "../support/headless.js";

const BOARDS = {
  "one square": ["1", "a1", "a1"],
  "one row": ["4x1", "a1", "d1"],
  "the first shut in": ["3", "b2", "a1"],
  "the second shut in": ["3", "a1", "b2"],
  "out of step": ["4x3", "a2", "a3", "b1-b3"],
  "walled apart": ["6x3", "a1", "f3", "c1-d3"],
};
const TOOLS = [
  ...["layer", "square"].flatMap((by) => [{ by }, { by, predict: "meeting" }]),
  { predict: "layer" },
  { predict: "square" },
];
const SEARCHES = [
  { scene: "rescue" },
  { scene: "rescue", view: "exact", lang: "zh" },
  ...["one-way", "two-way", "compare"].map((search) => ({ scene: "path", search })),
];
const VARIANTS = [
  ...SEARCHES.flatMap((search) => TOOLS.map((tool) => ({ ...search, ...tool }))),
  ...["touch", "alternate", "stack"].map((mistake) => ({ mistake })),
];

/** Checks the steps of a figure, a sample if they are many, and gives how many buttons it pressed. */
function checkSteps(figure, read = () => "") {
  let clicks = 0;
  for (let step = 0; step <= figure.steps; step += figure.steps > 60 ? 7 : 1) {
    const where = JSON.stringify({ ...figure.attributes, step });
    const { root } = figure.seek(step);
    assert.ok(root.querySelector(".code [aria-current]"), where);
    assert.ok(root.querySelector(".sentence").textContent, where);
    const button = [...root.querySelectorAll(".answers button")].at(-1);
    if (button) {
      figure.click(button);
      clicks++;
    }
    assert.doesNotMatch(figure.root.innerHTML + read(), /undefined|NaN|Infinity|\{[01m] /, where);
  }
  return clicks;
}

for (const [name, [board, first, second, walls = ""]] of Object.entries(BOARDS)) {
  test(`${name}: every step has words, a lit line and working buttons`, async () => {
    const problem = { board, walls, king: first, knight: second, from: first, to: second };
    const figure = await mount();
    let clicks = 0;
    for (const variant of VARIANTS) {
      const attributes = { ...problem, ...variant, panels: "queue code chart" };
      assert.equal(await figure.replace(attributes), undefined);
      clicks += checkSteps(figure);
    }
    assert.ok(clicks > 0);
  });
}

test("the tree and the arrows go with every scene, search and exercise", async () => {
  for (const query of [
    "board=6x3&king=f2&knight=a1&walls=d3 c2-e2",
    "board=6&king=a1&knight=f6&by=square&predict=square",
    "scene=escape&board=7&from=d4&fire=b2&numbers=routes",
    "scene=path&board=6&from=a1&to=f6&search=compare&by=square&numbers=order",
    "scene=path&board=6&from=a1;c1&to=f6&piece=king&mud=b2-e5&search=a-star&versus=depth-first",
    "scene=path&board=6&from=a1&to=f6&predict=layer&mud=c3",
    "scene=path&board=3&from=b2&to=a1",
    "scene=path&board=3&from=b2&to=b2&search=dijkstra",
    ...["touch", "alternate", "stack", "late-mark"].map((mistake) => `mistake=${mistake}`),
  ])
    for (const code of ["pseudo", "python", "cpp"]) {
      const figure = await mount(`${query}&view=tree&parents&panels=queue code&code=${code}`);
      checkSteps(figure, () => (code === "cpp" ? figure.svg() : ""));
    }
});

test("stepping back gives the frame that stepping forward did", async () => {
  const variants = [
    { scene: "rescue", view: "first" },
    { scene: "rescue", view: "exact" },
    { scene: "path", search: "one-way", piece: "0,1" },
    { scene: "path", search: "two-way", piece: "king" },
    { scene: "path", search: "compare" },
  ].flatMap((variant) => ["layer", "square"].map((by) => ({ ...variant, by })));
  const cases = [...variants, ...["touch", "alternate", "stack"].map((mistake) => ({ mistake }))];
  const figure = await mount();
  for (const [seed, variant] of [...cases, ...cases].entries()) {
    const board = `${4 + (seed % 4)}x${3 + (seed % 3)}`;
    const attributes = {
      ...variant,
      board,
      walls: `scatter:15:${seed}`,
      panels: "queue code chart",
    };
    assert.equal(await figure.replace(attributes), undefined);
    const frame = (step) =>
      JSON.stringify(figure.seek(step).shapes()) + figure.all(".layout")[0].innerHTML;
    const steps = Array.from({ length: figure.steps + 1 }, (_, step) => step);
    const forward = steps.map(frame);
    const back = steps.toReversed().map(frame).reverse();
    const differing = forward.findIndex((frame, step) => frame !== back[step]);
    assert.equal(differing, -1, JSON.stringify(attributes));
    assert.equal(new Set(forward).size, forward.length);
  }
});
