// Attributes, edits and time, and where they leave a figure.

import assert from "node:assert/strict";
import { test } from "node:test";
import { create, mount, source, squareOf } from "../support/headless.js";

const CHESS = "board=8&king=a1&knight=h8";

test("with no attributes it shows a finished rescue", async () => {
  const figure = await mount();
  assert.deepEqual(figure.outcome, { status: "found", moves: 7, meeting: [9, 6] });
  assert.deepEqual([figure.step, figure.playing], [7, false]);
});

test("every attribute is live", async () => {
  const figure = await mount("board=8&king=a1&knight=7,7");
  const outcomeOf = async (attributes) => (await figure.set(attributes)) ?? figure.outcome;
  assert.equal((await outcomeOf("deadline=2")).status, "late");
  assert.equal((await outcomeOf("walls=g6+f7")).status, "impossible");
  assert.equal((await outcomeOf("scene=path&from=A1&to=b2")).moves, 4);
  assert.equal((await outcomeOf("piece=0,1")).moves, 2);
  await figure.set("step=1&search=one-way&lang=zh");
  assert.match(figure.sentence, /^有 2 个新格子距起点 1 步/);
  await figure.set({ lang: undefined, theme: "dark" });
  assert.match(figure.sentence, /^2 new squares are 1 move from the start/);
  assert.equal(figure.player.status.theme, "dark");
  assert.equal((await outcomeOf({ to: undefined })).status, "flooded");
  await figure.set("autoplay");
  assert.equal(figure.playing, true);
});

test("a text board is live too", async () => {
  const figure = await mount({}, { text: "...#..\n..###K\nN....." });
  assert.equal(figure.outcome.moves, 4);
  await figure.setText("S..\n..T");
  assert.deepEqual([figure.state.scene, figure.outcome.moves], ["path", 1]);
});

test("a bad attribute rejects, shows as text, fires an error, and can be mended", async () => {
  const figure = await mount(CHESS);
  const refusals = [
    ["king", "<b>x</b>", 'king="<b>x</b>" must be a square such as c6 or 2,5'],
    ["knight", "i1", 'knight (8, 0) is off the 8×8 board (knight="i1")'],
    ["walls", "a1", 'king (0, 0) is on a wall (king="a1")'],
    ["board", "5000", 'width must be from 1 to 4096, not 5000 (board="5000")'],
    ["deadline", "1.5", 'deadline="1.5" must be a whole number from 0'],
    ["view", "all", 'view="all" must be one of: first, exact, tree'],
    ["step", "-1", 'step="-1" must be a whole number from 0'],
  ];
  for (const [name, value, message] of refusals) {
    const before = figure.attributes[name];
    assert.equal(await figure.set({ [name]: value }), message);
    assert.deepEqual([figure.sentence, figure.outcome], [message, undefined]);
    await figure.set({ [name]: before });
    assert.equal(figure.outcome.moves, 3);
  }
  assert.deepEqual(
    figure.events.flatMap(({ error }) => error?.message ?? []),
    refusals.map(([, , message]) => message),
  );
});

test("a refused edit changes nothing, and fires no error", async () => {
  const figure = await mount(CHESS);
  const before = structuredClone([figure.state, figure.attributes, figure.events]);
  await assert.rejects(figure.edit("board=0"), /from 1 to 4096/);
  assert.deepEqual([figure.state, figure.attributes, figure.events], before);
  assert.equal(await figure.ready(), undefined);
});

test("of several changes in a row, only the last is shown", async () => {
  const figure = await mount(CHESS);
  const shown = [];
  figure.onEvent = ({ type }) => type === "change" && shown.push(figure.state.knight);
  await Promise.all(["h7", "g5", "c3"].map((knight) => figure.set({ knight })));
  assert.deepEqual(shown, ["c3"]);
});

test("an edit shows the answer, unless the user has stopped on the way there", async () => {
  const figure = await mount("scene=path&board=8&from=a1&to=h8");
  await figure.edit("to=b2");
  assert.equal(figure.step, 4);
  await figure.seek(2).edit("to=h8");
  assert.equal(figure.step, 2);
  await figure.edit("to=b3");
  assert.equal(figure.step, 1);
});

test("a drag during playback stops it on the new answer, with no stale route", async () => {
  const figure = await mount("scene=rescue&step=8");
  assert.ok(figure.shows("t10").presences[1]);
  figure.press("Play").pass(0.3);
  for (const draft of [true, false]) {
    source.movePiece(figure.controller, { role: 1, index: 0 }, squareOf("e3"), draft);
    await figure.ready();
  }
  assert.deepEqual([figure.playing, figure.step], [false, 1]);
  assert.deepEqual(figure.shows("t10").presences, [undefined, undefined]);
  const starts = figure.marks("route").map(({ route }) => route.at(0));
  assert.deepEqual(starts, ["c6", "e3"].map(squareOf));
  figure.pass(1);
  assert.deepEqual([figure.pass(5), figure.step], [0, 1]);
});

test("a loop starts over", async () => {
  const figure = await mount("board=3x2&king=a1&knight=c1&step=2&loop");
  const steps = [];
  figure.onEvent = () => steps.push(figure.step);
  figure.press("Play").pass(20);
  assert.deepEqual(steps.slice(0, 5), [0, 1, 2, 0, 1]);
  assert.equal(figure.playing, true);
});

test("no time passes out of sight", async () => {
  const figure = await mount(`${CHESS}&autoplay`, { visible: false });
  assert.deepEqual([figure.pass(30), figure.step], [0, 0]);
  figure.controller.setVisible(true);
  figure.pass(30);
  assert.deepEqual([figure.step, figure.playing], [6, false]);
});

test("a figure that is released before it is ready says so, and can start again", async () => {
  const figure = create(CHESS);
  const ready = figure.controller.ready();
  figure.controller.release();
  await assert.rejects(ready, { name: "AbortError" });
  await figure.set("lang=en");
  assert.equal(figure.outcome.moves, 3);
});

for (const by of ["layer", "square"]) {
  const attributes = `scene=path&board=5&from=a1&to=e3&by=${by}&step=0`;

  test(`by ${by}, each step is announced`, async () => {
    const figure = await mount(attributes);
    assert.ok(figure.steps >= 4);
    for (let step = 1; step <= figure.steps; step++) {
      assert.equal(figure.press("Step forward").step, step);
      assert.equal(figure.announcement, figure.sentence);
    }
  });

  test(`by ${by}, playing announces only the ending`, async () => {
    const figure = await mount(attributes);
    const heard = new Set();
    figure.press("Play");
    for (let look = 0; look < 600 && figure.playing; look++) {
      figure.pass(0.1);
      for (const text of figure.texts("[role=status], [role=alert], [aria-live]")) heard.add(text);
    }
    assert.deepEqual([...heard], ["", "It arrives on e3 in 2 moves. No route is shorter."]);
  });
}

test("an attribute that lacks its partner is named, and so are pieces that a resize cuts off", async () => {
  const figure = await mount("board=8&from=a1&to=h8;g2;h1&code=cpp&mud-cost=3");
  assert.deepEqual(figure.warnings, [
    'code has no effect without panels="code".',
    "mud-cost has no effect without mud.",
  ]);
  await figure.edit("board=3x8");
  assert.deepEqual(figure.warnings, [
    "2 pieces had no room on the new board, and were taken away.",
  ]);
});
