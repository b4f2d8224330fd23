// How squares travel, how the meeting is shown, and how long the opening takes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { flatten, mount, THEME } from "../support/headless.js";
import { importSource } from "../support/source.js";

const { SCENE_PAGES } = await importSource("scenes/pages.js");

/** The squares of a side's front, each with the move by which it is seen to come. */
function frontOf(figure, side) {
  const { width, height } = figure.frame.board;
  const lens = {
    left: 0,
    bottom: 0,
    columns: width,
    rows: height,
    stride: 1,
    ring: 0,
    paper: 0xffffff,
    wall: 0,
    meeting: 1,
    first: 2,
    second: 3,
  };
  const { distances, moves } = figure.marks("squares")[0].moment.tiles(lens);
  const distanceAt = ([x, y]) => distances[2 * ((height - 1 - y) * width + x) + side];
  const front = [];
  for (let index = 0; index < width * height; index++) {
    const square = [index % width, height - 1 - Math.floor(index / width)];
    const [dx, dy] = moves.subarray(4 * index + 2 * side);
    if (distanceAt(square) === figure.step)
      front.push({ square, move: [dx, dy], from: distanceAt([square[0] - dx, square[1] - dy]) });
  }
  return front;
}

test("each new square comes from the layer before by a legal move, and a flat front moves straight out", async () => {
  const figure = await mount("board=30x21&king=7,10&knight=27,10&walls=20,0-20,12");
  for (let step = 1; step < figure.outcome.moves; step++) {
    figure.seek(step);
    for (const [side, lengths] of [[1, 2], [5]].entries())
      for (const {
        move: [dx, dy],
        from,
      } of frontOf(figure, side))
        assert.ok(from === step - 1 && lengths.includes(dx * dx + dy * dy), `${step}: ${dx},${dy}`);
  }
  const east = frontOf(figure.seek(5), 0).filter(
    ({ square: [x, y] }) => x === 12 && Math.abs(y - 10) < 5,
  );
  assert.deepEqual(new Set(east.map(({ move }) => `${move}`)), new Set(["1,0"]));
});

test("a scrub holds the squares in flight, always in the same places, and they land on release", async () => {
  const figure = await mount("board=21x15&from=k8");
  const dots = () =>
    flatten(figure.shapes()).filter(({ kind, fill }) => kind === "circle" && fill === THEME.knight);
  const spread = () =>
    Math.max(...dots().map(({ x }) => x)) - Math.min(...dots().map(({ x }) => x));
  const scrub = (moves) => figure.player.scrub(moves / (figure.steps - 1));
  scrub(1);
  const landed = spread();
  scrub(0.5);
  const flying = dots();
  assert.ok(flying.length === 8 && spread() > 0.3 * landed && spread() < 0.8 * landed);
  figure.pass(1);
  scrub(3.2);
  scrub(0.5);
  assert.deepEqual(dots(), flying);
  figure.player.release();
  figure.pass(2);
  assert.equal(spread(), landed);
});

test("at the end the answer stands alone on the meeting, and the knight's route is arcs", async () => {
  const figure = await mount("board=8&king=a1&knight=h8&step=6");
  const [{ square, value }] = figure.marks("answer");
  assert.deepEqual([square, value], [figure.outcome.meeting, 3]);
  assert.deepEqual(
    figure
      .marks("piece")
      .map((piece) => `${piece.square}`)
      .sort(),
    ["0,0", "7,7"],
  );
  assert.equal(figure.marks("squares")[0].faded, 1);
  const routes = flatten(figure.shapes()).map(
    ({ path }) => Array.isArray(path) && path.map(([kind]) => kind).join(),
  );
  assert.ok(routes.includes("move,curve,curve,curve") && routes.includes("move,line,line,line"));
});

test("waves that overlap before they can meet are crossed out, and the key says why", async () => {
  const figure = await mount("board=6x3&king=f2&knight=a1&walls=d3 c2-e2");
  const missed = [2, 3, 4].map((step) => figure.seek(step).marks("squares")[0].missed);
  assert.deepEqual(missed, [false, true, false]);
  assert.equal(figure.seek(3).frame.key.at(-1).label, "× a move apart");
});

test("both openings take 8 to 12 seconds, with a slow first move and a rising pace", async () => {
  for (const attributes of [SCENE_PAGES.rescue.opening, SCENE_PAGES.rescue.narrow]) {
    const { story } = (await mount(attributes)).player.stage;
    const stays = Array.from({ length: story.steps }, (_, step) => story.seconds(step));
    const total = stays.reduce((sum, seconds) => sum + seconds, story.glide(story.steps));
    assert.ok(total >= 8 && total <= 12, `${total}`);
    const search = stays.slice(1, story.answer);
    assert.deepEqual(
      search,
      search.toSorted((a, b) => b - a),
    );
    assert.ok(search[0] > 3 * search.at(-1));
  }
});
