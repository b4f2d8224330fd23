// A search lifted into the rows of its tree, and the arrows that go with it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { muddyProblems, queueParents, within } from "../support/contrasts.js";
import { assertApart, drawnNodes, graphs, viewOf } from "../support/graphs.js";
import { mount } from "../support/headless.js";
import { nameOf, squareOf } from "../support/oracle.js";

const WIDE = { width: 1400, height: 700 };
const namesOn = ({ nodes }, { from, to }) => [nodes[from].name, nodes[to].name];

test("a board's tree has a row for each layer, each square under its parent, and every move", async () => {
  for (const own of muddyProblems(40)) {
    const figure = await mount({ ...own.attributes, search: "one-way", view: "tree" }, WIDE);
    const { diagram, points } = viewOf(figure);
    const parents = queueParents(own);
    const [wave] = own.waves;
    assert.equal(diagram.nodes.length, within(wave, figure.story.answer));
    for (const [node, { name, row }] of diagram.nodes.entries()) {
      assert.equal(row, wave.get(name));
      assert.ok(
        diagram.nodes.every((other, at) => other.row <= row || points[at][1] > points[node][1]),
      );
    }
    const sorted = (pairs) => pairs.map((pair) => pair.toSorted()).sort();
    const solid = diagram.lines
      .filter(({ inTree }) => inTree)
      .map((line) => namesOn(diagram, line));
    const hung = diagram.nodes
      .filter(({ row }) => row)
      .map(({ name }) => [name, parents.get(name)]);
    assert.deepEqual(sorted(solid), sorted(hung));
    for (let step = 0; step <= figure.story.answer; step++) {
      const { arrivals } = figure.story.frame(step, 1).panes[0].searched;
      assert.equal(arrivals.filter(Boolean).length, within(wave, step));
    }
  }
  const { diagram } = viewOf(await mount("board=3x4&from=a1&view=tree"));
  assert.deepEqual([diagram.nodes.length, diagram.lines.length], [12, 14]);
});

test("all of a graph hangs in its layers, whatever its target, and what is out of reach hangs last", async () => {
  for (const { attributes, names, distances } of graphs(60)) {
    const { diagram } = viewOf(await mount({ ...attributes, view: "tree" }));
    const labels = diagram.nodes.map(({ row }) => diagram.rows[row]);
    assert.deepEqual(
      labels,
      names.map((name) => String(distances.get(name) ?? "∞")),
    );
    assert.equal(diagram.lines.filter(({ inTree }) => inTree).length, distances.size - 1);
  }
});

test("switching the tree on glides each square from the board to its row, and off glides it back", async () => {
  const figure = await mount("board=3x4&from=a1");
  const at = () => viewOf(figure).point(squareOf("b3"));
  const flat = at();
  await figure.set("view=tree");
  assert.deepEqual(at().map(Math.round), flat.map(Math.round));
  figure.pass(1.8);
  const between = at();
  figure.pass(1);
  const lifted = at();
  assert.ok(Math.abs(lifted[0] - flat[0]) > 20);
  assert.ok((between[0] - flat[0]) * (lifted[0] - between[0]) > 0);
  await figure.set({ view: undefined });
  assert.deepEqual(at(), lifted);
  figure.pass(1);
  assert.deepEqual(at(), flat);
});

test("a tree is pointed at by its nodes, and stays flat while it would give an answer away", async () => {
  const view = viewOf(await mount("board=5&from=a1&view=tree"));
  for (const [node, { name }] of view.diagram.nodes.entries())
    assert.equal(nameOf(...view.squareUnder(view.points[node])), name);
  assert.equal(view.squareUnder([40, 20]), undefined);

  const asked = await mount("board=5&from=a1&view=tree&predict=layer");
  assert.equal(viewOf(asked).diagram, undefined);
  asked.seek(asked.steps).pass(3);
  assert.equal(viewOf(asked).lift, 1);
});

test("on a phone, a chessboard's tree names every square, and no two overlap", async () => {
  const size = { width: 336, height: 540 };
  for (const from of ["a1", "d4"]) {
    const nodes = drawnNodes(await mount(`board=8&from=${from}&view=tree`, size));
    assert.equal(nodes.length, 64);
    assert.ok(nodes.every(({ type }) => type >= 9));
    assertApart(nodes, size);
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
