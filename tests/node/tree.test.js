// The tree beside the board, and the arrows that go with it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lineage, muddyProblems, queueParents, within } from "../support/contrasts.js";
import { flatten, mount, source } from "../support/headless.js";
import { nameOf, squareOf } from "../support/oracle.js";

/** What the tree alone draws: its named nodes, and its edges as pairs of names. */
function treeOf(figure, { blend = 1, pointed } = {}) {
  figure.player.flush();
  const picture = { ...figure.player.stage.picture(), blend };
  if (blend < 1) picture.before = figure.story.frame(figure.step - 1, 1);
  const views = source.layOut(picture);
  const shapes = flatten(picture.frame.inset.shapes(picture, views, pointed && squareOf(pointed)));
  const nodes = shapes.flatMap((shape, index) => {
    if (shape.kind !== "text" || !/^[a-z]\d+$/.test(shape.text)) return [];
    const { left, top, width, height } = shapes[index - 1];
    return {
      name: shape.text,
      x: left + width / 2,
      y: top + height / 2,
      width,
      height,
      type: shape.font.size,
    };
  });
  const nameAt = ([, x, y]) =>
    nodes.find((node) => Math.hypot(node.x - x, node.y - y) < 0.01)?.name;
  const [thin, bold] = shapes
    .filter(({ kind }) => kind === "path")
    .map(({ path }) =>
      path.flatMap((end, index) => (index % 2 ? [[nameAt(path[index - 1]), nameAt(end)]] : [])),
    );
  return { nodes, edges: [...thin, ...bold], bold, picture, view: views[0] };
}

const WIDE = { width: 1400, height: 700 };

test("at every layer the tree holds the reached squares, each under its parent", async () => {
  for (const own of muddyProblems(40)) {
    const figure = await mount({ ...own.attributes, search: "one-way", view: "tree" }, WIDE);
    const parents = queueParents(own);
    for (let step = 0; step <= figure.story.answer; step++) {
      const { nodes, edges } = treeOf(figure.seek(step));
      assert.equal(nodes.length, within(own.waves[0], step));
      assert.deepEqual(
        edges.sort(),
        nodes.flatMap(({ name }) => (parents.get(name) ? [[parents.get(name), name]] : [])).sort(),
      );
      for (const one of nodes)
        for (const other of nodes)
          if (own.waves[0].get(one.name) < own.waves[0].get(other.name)) assert.ok(one.y < other.y);
    }
    // The route follows the parents, on the board and in the tree.
    const route = figure.outcome.meeting ? lineage(parents, nameOf(...figure.outcome.meeting)) : [];
    assert.deepEqual(
      treeOf(figure).bold.map(([, child]) => child),
      route.slice(1),
    );
  }
});

test("a new square flies from the board to its row", async () => {
  const figure = await mount("scene=path&board=5&from=a1&view=tree&step=1");
  const at = (blend) => treeOf(figure, { blend }).nodes.find(({ name }) => name === "b3");
  const [x, y] = treeOf(figure).view.point(squareOf("b3"));
  const [left, half, landed] = [0, 0.5, 1].map(at);
  assert.deepEqual([left.x, left.y].map(Math.round), [x, y].map(Math.round));
  assert.ok(Math.abs(half.x - (x + landed.x) / 2) < 0.01 && landed.x > x + 100);
});

test("pointing at either side marks the other", async () => {
  const figure = await mount("scene=path&board=5&from=a1&view=tree");
  const { nodes, bold } = treeOf(figure, { pointed: "e5" });
  assert.deepEqual(
    bold.map(([, child]) => child),
    ["b3", "c5", "d3", "e5"],
  );
  for (const { name, x, y } of nodes)
    assert.equal(nameOf(...figure.player.stage.squareBeside([x, y])), name);
  assert.equal(figure.point("e5").note, "e5 · from the start: 4 moves · parent d3\na1 b3 c5 d3 e5");
  assert.equal(
    figure.seek(0).player.stage.squareBeside([nodes.at(-1).x, nodes.at(-1).y]),
    undefined,
  );
});

test("on a phone, a chessboard's tree names every square, and no two overlap", async () => {
  for (const from of ["a1", "d4"]) {
    const { nodes } = treeOf(
      await mount(`scene=path&board=8&from=${from}&view=tree`, { width: 336, height: 540 }),
    );
    assert.equal(nodes.length, 64);
    for (const [index, one] of nodes.entries()) {
      assert.ok(
        one.type >= 9 && one.x - one.width / 2 >= 0 && one.x + one.width / 2 <= 336 && one.y < 540,
      );
      for (const other of nodes.slice(index + 1))
        assert.ok(
          Math.abs(one.x - other.x) >= one.width || Math.abs(one.y - other.y) >= one.height,
          `${one.name} and ${other.name}`,
        );
    }
  }
});

test("a rescue's routes follow the parents, and still meet on time", async () => {
  const figure = await mount("board=4x3&king=d1&knight=a1&walls=c1-c2&parents");
  const routes = figure
    .seek(figure.steps)
    .marks("route")
    .map(({ route }) => Array.from({ length: route.length }, (_, move) => route.at(move)));
  const leaps = (route) =>
    route
      .slice(1)
      .map(([x, y], move) => [Math.abs(x - route[move][0]), Math.abs(y - route[move][1])]);
  assert.deepEqual(
    routes.map((route) => [route.length, route.at(-1)]),
    Array(2).fill([4, figure.outcome.meeting]),
  );
  assert.ok(
    leaps(routes[0]).every((leap) => Math.max(...leap) === 1) &&
      leaps(routes[1]).every(([a, b]) => a * b === 2),
  );
});
