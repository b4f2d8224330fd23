// The slider's label and its thumb, at every step of each scene and activity.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount } from "../support/headless.js";

const PATH = "scene=path&board=6&from=a1&to=f6";
const SCENES = [
  "board=6&king=a1&knight=f6",
  "scene=escape&board=7&from=d4&fire=b2",
  ...["one-way", "two-way"].map((search) => `${PATH}&search=${search}`),
];
const WAYS = ["by=layer", "by=square", "parents", "parents&by=square"];
const QUESTIONS = ["layer", "square", "meeting"].map((question) => `predict=${question}`);
const FIGURES = [
  ...SCENES.flatMap((scene) => [...WAYS, ...QUESTIONS].map((more) => `${scene}&${more}`)),
  ...WAYS.map((way) => `${PATH}&search=compare&${way}`),
  ...["depth-first", "dijkstra", "a-star&versus=one-way"].map((name) => `${PATH}&search=${name}`),
  ...["touch", "alternate", "stack", "late-mark"].map((mistake) => `mistake=${mistake}`),
  "board=3&king=a1&knight=b2",
  "board=3&king=a1&knight=a1",
  "scene=path&board=4&from=a1",
  "scene=path&board=3x2&from=a2&piece=0,1&table=0+1+2;3+4+3",
];

function sliderAt(figure, step) {
  const { slider, counter } = figure.seek(step);
  const label = /^(?:Move|Square) ([\d,]+)(?: of ([\d,]+))?$/.exec(counter);
  assert.ok(label, counter);
  const [count, total] = label.slice(1).map((text) => text && Number(text.replaceAll(",", "")));
  const [value, max] = [slider.value, slider.max].map(Number);
  assert.equal(slider.getAttribute("aria-valuetext"), counter);
  assert.equal(Number(slider.style.getPropertyValue("--played")), max && value / max);
  return { step, count, total, value, max, walking: slider.hasAttribute("data-walking") };
}

const everyStep = (figure) =>
  Array.from({ length: figure.steps + 1 }, (_, step) => sliderAt(figure, step));

for (const query of FIGURES) {
  test(`${query}: the label and the thumb agree, and the slider seeks within the search`, async () => {
    const figure = await mount(query);
    assert.equal(await figure.ready(), undefined);
    const steps = everyStep(figure);
    const search = steps.filter(({ walking }) => !walking);
    const end = search.at(-1);
    assert.equal(end.step, search.length - 1, "no walk comes before the answer");
    assert.equal(end.value, end.max);
    assert.equal(steps.length > search.length, figure.outcome.moves > 0 && !/table/.test(query));

    for (const { step, count, total, value, max, walking } of steps) {
      const isSecret = query.includes("predict") && !walking && step < figure.steps;
      assert.deepEqual([count, total], [value, isSecret ? undefined : max], `step ${step}`);
      if (!walking) assert.deepEqual([value, max], [Math.min(step, end.max), end.max]);
      assert.equal(figure.seek(step).slide(max).step, end.step);
      assert.equal(figure.seek(step).slide(0).step, 0);
    }
    for (let value = 0; value < end.max; value++) assert.equal(figure.slide(value).step, value);
  });
}

test("on the infinite board the label counts the moves so far, and gives no total", async () => {
  for (const to of ["0,0", "2,2", "40,-17", "1000000000000000,7"]) {
    const figure = await mount({ scene: "infinite", from: "0,0", to });
    const steps = everyStep(figure);
    assert.deepEqual([steps[0].count, steps.at(-1).count], [0, figure.outcome.moves]);
    for (const { step, count, total, value, max } of steps) {
      assert.deepEqual([total, value, max], [undefined, step, figure.steps]);
      assert.ok(count >= (steps[step - 1]?.count ?? 0));
      assert.equal(figure.slide(step).step, step);
    }
  }
});
