// How a student works through a question. truth-replies.test.js checks what the replies say.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount, source } from "../support/headless.js";

const FLOOD = "scene=path&board=8&from=a1";
const STRIP = "scene=path&board=5x2&from=a1&to=e1&piece=0,1";
const DETOUR = "board=6x3&king=f2&knight=a1&walls=d3+c2-e2";

const signs = (figure) => figure.marks("choice").map(({ sign }) => sign);

test("a layer marked rightly is confirmed, and leads to the next", async () => {
  const figure = await mount(`${FLOOD}&predict=layer`);
  await figure.tap("b3", "c2");
  assert.equal(figure.feedback, "That is the whole layer: 2 squares.");
  assert.equal(
    figure.press("Next layer").question,
    "Which new squares are 2 moves from the start?",
  );
});

test("once a layer is checked, a tap on a missed square explains it, even after a change of panels", async () => {
  const figure = await mount(`${FLOOD}&predict=layer&step=2`);
  await figure.press("Check").tap("g4");
  await figure.set("panels=queue");
  assert.equal(figure.feedback, "g4 is one move from e3.");
});

test("only the right square leads on, from the board, the queue or Show me", async () => {
  const figure = await mount(`${FLOOD}&to=h8&predict=square&step=3`);
  await figure.tap("c5", "g6", "b3", "h1");
  assert.deepEqual([figure.step, signs(figure).length], [3, 1]);
  await figure.tap("c2");
  assert.equal(figure.press("g6, layer 1").step, 5);
  assert.match(figure.press("Show me").sentence, /^Take f7/);
});

test("a guess at the meeting needs a square and a whole number, and then shows the answer", async () => {
  const figure = await mount(`${DETOUR}&predict=meeting`);
  assert.equal(figure.press("Check").feedback, "First pick a square on the board.");
  await figure.tap("c1");
  assert.equal(signs(figure).length, 1);
  assert.equal(figure.type("3.5").press("Check").feedback, "Type a whole number, such as 4.");
  assert.match(figure.press("Never").sentence, /^Move 4: both can stand on c1/);
});

test("a guess at a path's length needs no square, and Compare asks where two fronts join", async () => {
  const oneWay = await mount(`${FLOOD}&to=b2&search=one-way&predict=meeting`);
  assert.equal(
    oneWay.type("4").press("Check").feedback,
    "Right. The shortest route takes 4 moves.",
  );
  const compared = await mount(`${FLOOD}&to=e3&search=compare&predict=meeting`);
  await compared.tap("c2");
  assert.match(compared.type("2").press("Check").feedback, /^Right/);
});

test("nothing on screen gives the answer away", async () => {
  const figure = await mount(`${DETOUR}&predict=meeting&panels=chart`);
  assert.equal(figure.counter, "Move 0");
  assert.equal(figure.all(".bars .king").length, 1);
  assert.equal(figure.all(".plot")[0].getAttribute("aria-valuemax"), "9");
  await figure.tap("b1");
  assert.equal(figure.note, "b1 · your guess");
});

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
  await figure.tap("c5");
  assert.equal(figure.feedback, "Right. c5 is one move from b3.");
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

test("a wrong guess at a stack's or a heap's next square is told why", async () => {
  const replies = async (query, ...squares) => {
    const figure = await mount(`${query}&predict=square`);
    const said = [];
    for (const square of squares) {
      await figure.tap(square);
      said.push(figure.feedback);
    }
    return said;
  };
  assert.deepEqual(await replies(`${STRIP}&search=depth-first&step=1`, "a1", "b1", "d2", "a2"), [
    "No. a1 has been entered already.",
    "No. b1 is unvisited, but another move from a1 comes first.",
    "No. d2 is not a move from a1, the newest square with an unvisited one.",
    "Right. a2 is the first unvisited move from a1.",
  ]);
  assert.deepEqual(
    await replies(
      "scene=path&board=3&from=a2&to=c2&piece=0,1&mud=b2&search=dijkstra&step=1",
      "b2",
      "a1",
      "a2",
      "c3",
      "a3",
    ),
    [
      "No. b2 waits at 5, and another square at 1.",
      "No. a1 ties for first, but the one that has waited longest goes first.",
      "No. a2 has already left the heap.",
      "No. c3 has not been reached, so it is not in the heap.",
      "Right. a3 was first in the heap.",
    ],
  );
  assert.doesNotMatch(
    (await mount(`${STRIP}&search=depth-first&predict=square&step=1`)).sentence,
    /a2/,
  );
});

test("every judged prediction fires `answer`, with the tries at that question", async () => {
  const answers = ({ events }) =>
    events
      .filter((event) => event.type === "answer")
      .map(({ detail }) => Object.values(detail).join(" "));
  const layer = await mount("scene=path&board=6&from=a1&predict=layer");
  await layer.tap("a2", "a2", "b3");
  layer.press("Check").press("Try again");
  await layer.tap("b3", "c2");
  assert.deepEqual(answers(layer), ["layer false 1", "layer false 2", "layer true 3"]);

  const square = await mount("scene=path&board=6&from=a1&predict=square&step=1");
  await square.tap("c2", "b3", "c2");
  square.press("Show me");
  assert.deepEqual(answers(square), ["square false 1", "square true 2", "square true 1"]);

  const meeting = await mount("scene=path&board=8&from=a1&to=b2&search=one-way&predict=meeting");
  meeting.press("Check").press("No path").press("Try again").type("4").press("Check");
  assert.deepEqual(answers(meeting), ["meeting false 1", "meeting true 2"]);
  assert.deepEqual(answers(await mount(meeting.state)), []);
});
