// A right and a wrong prediction of each kind.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount, source } from "../support/headless.js";

const FLOOD = "scene=path&board=8&from=a1";
const DETOUR = "board=6x3&king=f2&knight=a1&walls=d3+c2-e2";

async function replies(figure, expected) {
  for (const [square, reply] of Object.entries(expected)) {
    await figure.tap(square);
    assert.equal(figure.feedback, reply);
  }
}

async function guess(figure, square, number) {
  if (square) await figure.tap(square);
  const reply = figure.type(String(number)).press("Check").feedback;
  figure.press("Try again");
  return reply;
}

test("a layer marked rightly is confirmed, and leads to the next", async () => {
  const figure = await mount(`${FLOOD}&predict=layer`);
  assert.equal(figure.question, "Which new squares are 1 move from the start?");
  await replies(figure, {
    b3: "Right. b3 is one move from a1.",
    c2: "That is the whole layer: 2 squares.",
  });
  figure.press("Next layer");
  assert.equal(figure.question, "Which new squares are 2 moves from the start?");
});

test("each wrong or missed square of a layer is explained", async () => {
  const figure = await mount(`${FLOOD}&walls=h8&predict=layer&step=2`);
  await replies(figure, {
    d4: "No. d4 was already reached at 2.",
    g7: "No. g7 is the wrong colour for an odd layer: every move changes colour.",
    h7: "No. h7 is not a knight's move from the front.",
    h8: "No. h8 is a wall.",
  });
  assert.match(figure.press("Check").feedback, /^You missed 20: \w\d is one move from \w\d, /);
  await replies(figure, { g4: "g4 is one move from e3." });
});

test("a rescue asks about either piece, and in the exact view a square can come again", async () => {
  const figure = await mount("board=8&king=h8&knight=a1&view=exact&predict=layer&step=1");
  assert.equal(figure.question, "Where can the knight be on tick 2 exactly?");
  await replies(figure, {
    a1: "Right. a1 is one move from b3.",
    b3: "No. b3 is the wrong colour for an even tick: every move changes colour.",
  });
  figure.press("King");
  await replies(figure, { e8: "No. e8 is not a king's move from the front." });
});

test("the next square out of the queue, wrongly and rightly", async () => {
  const figure = await mount(`${FLOOD}&to=h8&predict=square&step=3`);
  await replies(figure, {
    c5: "No. c5 must wait: 1 square joined the queue before it.",
    g6: "No. g6 is in the other queue, and the start's layer is not finished.",
    b3: "No. b3 has already left the queue.",
    h1: "No. h1 has not been reached, so it is not in the queue.",
  });
  assert.equal(figure.step, 3);
  await replies(figure, { c2: "Right. c2 had waited longest in its queue." });
  assert.equal(figure.press("g6, layer 1").step, 5);
  assert.match(figure.press("Show me").sentence, /^Take f7/);
});

test("where and when a rescue ends, rightly and wrongly", async () => {
  const figure = await mount(`${DETOUR}&predict=meeting`);
  assert.equal(figure.press("Check").feedback, "First pick a square on the board.");
  await figure.tap("c1");
  assert.equal(figure.type("3.5").press("Check").feedback, "Type a whole number, such as 4.");
  for (const [square, tick, reply] of [
    ["c1", 4, "Right. Both can be on c1 at tick 4, and nowhere sooner."],
    ["c1", 3, "No. c1 is the wrong colour for the knight on an odd tick."],
    ["c1", 2, "No. The king needs 3 moves to reach c1."],
    ["c1", 6, "No. Both can be on c1 at tick 6, but they can meet sooner."],
    ["a3", 4, "No. The king needs 5 moves to reach a3. Your number was right."],
  ])
    assert.equal(await guess(figure, square, tick), reply);
  assert.match(figure.press("Never").feedback, /^No\. It can be done/);
  assert.match(figure.sentence, /^Tick 4: both can stand on c1/);
});

test("a path's length and seam, and a meeting that never happens", async () => {
  const oneWay = await mount(`${FLOOD}&to=b2&search=one-way&predict=meeting`);
  assert.equal(await guess(oneWay, undefined, 2), "No. No route is as short as 2 moves.");
  assert.equal(await guess(oneWay, undefined, 4), "Right. The shortest route takes 4 moves.");
  const twoWay = await mount(`${FLOOD}&to=e3&search=compare&predict=meeting`);
  assert.match(await guess(twoWay, "b3", 3), /^No\. A route through b3 takes 1 \+ 3 moves/);
  assert.match(await guess(twoWay, "c2", 2), /^Right/);
  const stuck = await mount("board=3&king=a1&knight=b2&predict=meeting");
  assert.match(stuck.press("Never").feedback, /^Right/);
});

test("nothing on screen gives the answer away", async () => {
  const figure = await mount(`${DETOUR}&predict=meeting&panels=chart`);
  assert.equal(figure.counter, "Tick 0");
  assert.equal(figure.all(".bars .king").length, 1);
  assert.equal(figure.all(".plot")[0].getAttribute("aria-valuemax"), "9");
  await figure.tap("b1");
  assert.equal(figure.note, "b1 · your guess");
});

const WORK = {
  layer: [`${FLOOD}&predict=layer&step=1`, (figure) => figure.tap("d4", "h7")],
  "checked layer": [
    `${FLOOD}&predict=layer&step=1`,
    async (figure) => {
      await figure.tap("d4");
      await figure.press("Check").tap("e3");
    },
  ],
  square: [`${FLOOD}&to=h8&predict=square&step=3`, (figure) => figure.tap("c5")],
  meeting: [
    `${DETOUR}&predict=meeting`,
    async (figure) => {
      await figure.tap("c1");
      figure.type("3").press("Check");
    },
  ],
};

for (const [name, [attributes, work]] of Object.entries(WORK)) {
  test(`work on a ${name} is plain JSON, which restores its reply and marks`, async () => {
    const shown = (figure) => [figure.point(undefined).svg(), figure.question, figure.feedback];
    const first = await mount(attributes);
    const second = await mount(attributes);
    await work(first);
    const worked = shown(first);
    const blank = shown(second.seek(first.step));
    assert.notEqual(worked[0], blank[0]);
    assert.notEqual(worked[2], blank[2]);
    second.player.work = JSON.parse(JSON.stringify(first.player.work));
    assert.deepEqual(shown(second), worked);
  });
}

const signs = (figure) => figure.marks("choice").map(({ sign }) => sign);

test("marks, and a check, outlast a change of panels", async () => {
  const figure = await mount(`${FLOOD}&predict=layer&step=1`);
  await figure.tap("c5", "h8");
  await figure.edit({ panels: "queue" });
  assert.deepEqual(signs(figure), ["right", "blocked"]);
  const { feedback } = figure.press("Check");
  await figure.set({ panels: "code chart" });
  assert.deepEqual([figure.step, figure.feedback], [1, feedback]);
});

test("a checked layer can be tried again, and the other layers keep their marks", async () => {
  const figure = await mount(`${FLOOD}&predict=layer`);
  await figure.tap("b3", "c2");
  await figure.press("Next layer").tap("h8");
  assert.equal(signs(figure.press("Check")).length, 10);
  assert.deepEqual([signs(figure.press("Try again")), figure.step], [[], 1]);
  assert.equal(figure.state.work, "checked:0:0:b3:c2");
  await replies(figure, { c5: "Right. c5 is one move from b3." });
  assert.deepEqual(signs(figure.seek(0)), ["right", "right"]);
  assert.deepEqual([signs(figure.seek(figure.steps).press("Try again")), figure.step], [[], 0]);
});

test("a double tap on the right square is one right answer", async () => {
  const figure = await mount(`${FLOOD}&predict=square&step=1`);
  await figure.tap("b3", "b3");
  assert.deepEqual(
    [figure.step, figure.feedback],
    [2, "Right. b3 had waited longest in its queue."],
  );
});

test("an image of a prediction has its question, and its verdict once there is one", async () => {
  const figure = await mount(`${FLOOD}&predict=layer`);
  const caption = () => source.plain(source.sentenceOf(figure.frame));
  assert.equal(caption(), `${figure.sentence} ${figure.question}`);
  await figure.tap("b3");
  assert.equal(caption(), `${figure.sentence} ${figure.question} Right. b3 is one move from a1.`);
});
