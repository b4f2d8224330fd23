// A figure far from the view frees its searches, and looks the same when it comes back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount, source } from "../support/headless.js";

const PATH = "scene=path&board=9x7&from=b2&to=h6&walls=e1-e4";
const FIGURES = [
  "",
  "view=exact",
  "board=7&by=square&panels=queue+code+chart",
  "mistake=touch",
  "predict=layer",
  "scene=escape",
  "strip=1+2+3",
  `${PATH}&search=compare`,
  `${PATH}&view=tree&parents=&search=one-way`,
  `${PATH}&numbers=routes&search=one-way`,
  `${PATH}&search=one-way&versus=a-star&mud=c3-d5`,
  `${PATH}&search=one-way&mud=c3-d5`,
  `${PATH}&search=depth-first&panels=queue`,
  `${PATH}&mistake=stack`,
  `${PATH}&mistake=late-mark`,
  "scene=path&board=3x2&from=a2&piece=0,1&table=0+1+2;3+4+3",
];

const everyStep = (figure) =>
  Array.from({ length: figure.steps + 1 }, (_, step) => [
    figure.seek(step).root.innerHTML,
    figure.svg(),
  ]);

for (const query of FIGURES) {
  test(`"${query}" is the same after a rest, whether it is woken or drawn first`, async () => {
    const figure = await mount(query);
    assert.equal(await figure.ready(), undefined);
    const { shown } = figure.controller;
    const before = everyStep(figure.point("a1"));
    shown.rest();
    assert.deepEqual(everyStep(figure), before);
    shown.rest();
    await shown.wake();
    assert.deepEqual(everyStep(figure), before);
  });
}

test("a far figure frees its search, even after a script has stepped it", async (t) => {
  await mount("by=square");
  const { Search } = source.engine();
  const begun = t.mock.method(Search, "on");
  const freed = t.mock.method(Search.prototype, "free");
  const live = () => begun.mock.callCount() - freed.mock.callCount();
  const figure = await mount("board=200");
  assert.equal(live(), 1);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  figure.controller.setNear(false);
  t.mock.timers.tick(1000);
  assert.equal(live(), 0);
  assert.match(figure.seek(5).sentence, /^Move 5:/);
  t.mock.timers.tick(1000);
  assert.equal(live(), 0);
  figure.controller.setNear(true);
  t.mock.timers.tick(1000);
  await figure.ready();
  assert.equal(live(), 1);
});
