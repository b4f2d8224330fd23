// A graph in a figure: its attributes, its picture, and edits to it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { renderSvg } from "knightwave/render";
import { assertApart, drawnNodes, graphs, viewOf } from "../support/graphs.js";
import { create, mount, source } from "../support/headless.js";
import { importSource } from "../support/source.js";

const { readBlock, writeBlock, readFragment, writeFragment, kindsOf, graphReadingOf } =
  await importSource("settings/block.js", "settings/link.js", "site/grid/graph.js");

const EDGES = "A-B; A-C; B-D; C-D; D>E";
const namesOf = (figure) => figure.controller.setup.problem.layout.graph.names;
const stateOf = (figure) => figure.controller.state;

test("a graph comes back whole from its link, its block and its text", async () => {
  for (const { attributes, names, to, distances } of graphs(40)) {
    const figure = await mount({ ...attributes, marks: `${attributes.to}=a "label"` });
    const state = stateOf(figure);
    const text = source.writeBoard(figure.controller.setup, figure.player.status.words);
    const block = readBlock(writeBlock(state).split("\n").slice(1, -1).join("\n")).attributes;
    const { edges, ...rest } = state;
    for (const [given, options] of [
      [readFragment(writeFragment(state))],
      [block],
      [rest, { text }],
    ]) {
      const copy = await mount(given, options);
      assert.deepEqual(namesOf(copy), names);
      assert.equal(copy.outcome.moves, distances.get(to));
      assert.equal(copy.svg(), figure.svg());
    }
  }
});

test("names never overlap, on a phone or in a post, flat or lifted, and always lie the same way", async () => {
  for (const { attributes, names } of graphs(40))
    for (const size of [
      { width: 336, height: 320 },
      { width: 700, height: 350 },
    ])
      for (const view of ["first", "tree"]) {
        const nodes = drawnNodes(await mount({ ...attributes, view }, size));
        if (size.width > 336) assert.equal(nodes.length, names.length, attributes.edges);
        assertApart(nodes, size);
      }
  const at = async (ends) => viewOf(await mount({ edges: EDGES, ...ends })).points;
  assert.deepEqual(
    await at({ from: "E" }),
    await at({ from: "B", to: "C", search: "depth-first" }),
  );
});

test("only an edge that goes one way has a head, and edges of different weights are drawn apart", async () => {
  const view = viewOf(await mount({ edges: "A-B; B>C; C>B; C>D=2; C>D=5; C>D=5; D>D; F" }));
  assert.deepEqual(
    view.diagram.lines.map(({ heads }) => heads.length),
    [0, 2, 1, 1, 1],
  );
  assert.notDeepEqual(view.courseOf(2), view.courseOf(3));
  const mirrored = viewOf(await mount({ scene: "graph" }, { text: "A: B\nB: A" }));
  assert.deepEqual(
    mirrored.diagram.lines.map(({ heads }) => heads),
    [[]],
  );
});

test("a wave is seen on its way along each edge, before the node takes its colour", async () => {
  const figure = await mount({ edges: "A-B", step: "0" });
  const [[fromX, y], [toX]] = viewOf(figure).points;
  figure.player.clock.hold(1, 0.5);
  const [{ shapes }] = figure.shapes();
  const isHalfWay = (shape) =>
    shape.kind === "circle" && Math.hypot(shape.x - (fromX + toX) / 2, shape.y - y) < 2;
  assert.equal(shapes.filter(isHalfWay).length, 1);
});

test("a dragged node stays where it is put, the others stay too, and a new edge moves none of them", async () => {
  const figure = await mount({ edges: EDGES, to: "E", step: "1" });
  const view = viewOf(figure);
  const drag = source.dragNode(figure.controller, view, [1, 0], [0, 0]);
  drag.move([-40, 25]);
  drag.end();
  await figure.ready();
  const moved = view.points.map(([x, y], node) => (node === 1 ? [x - 40, y + 25] : [x, y]));
  const assertPlaced = ({ points }) => {
    for (const [node, [x, y]] of moved.entries())
      assert.ok(Math.hypot(points[node][0] - x, points[node][1] - y) < 1);
  };
  assertPlaced(viewOf(await mount(readFragment(writeFragment(stateOf(figure))))));
  assert.equal(figure.step, 1);
  await figure.edit({ edges: `${EDGES}; A-D` });
  assertPlaced(viewOf(figure));
});

test("another graph keeps the ends and the marks whose nodes it still has", async () => {
  const figure = await mount({
    edges: EDGES,
    from: "B",
    to: "E",
    marks: "D=hub; A>E",
    positions: "E=0,0;D=5,5",
  });
  await figure.readBoard("D -> B\nB -> X");
  const { from, to, marks, positions } = stateOf(figure);
  assert.deepEqual([from, to, marks, positions], ["B", undefined, "D=hub", "D=5,5"]);
  await figure.edit({ scene: "path" });
  assert.deepEqual([stateOf(figure).board, stateOf(figure).edges], ["26x14", undefined]);
  await figure.edit({ scene: "graph", edges: "P-Q" });
  assert.deepEqual([stateOf(figure).from, stateOf(figure).board], ["P", undefined]);
});

test("a name is text, whatever signs it has", async () => {
  const name = "{1 <b>}&";
  const attributes = { edges: `A-"${name}"`, to: `"${name}"` };
  const figure = await mount(attributes);
  const coloured = figure.root.querySelector(".sentence .meeting");
  assert.equal(coloured.textContent.replaceAll("\u2060", ""), name);
  assert.doesNotMatch(await renderSvg({ ...attributes, autoplay: "" }), /<b>/);
});

test("a block's adjacency lines are no settings, and `directed` turns a list of edges", async () => {
  const { attributes, grid } = readBlock("scene: graph\nfrom: queen\n\nking: queen\nqueen: rook");
  assert.deepEqual(namesOf(await mount(attributes, { text: grid })), ["king", "queen", "rook"]);
  assert.throws(() => readBlock("scene: graph\nform: a\n\na: b"), /Line 2.*Did you mean "from"/);
  const figure = await mount({ scene: "graph", from: "2", to: "1" }, { text: "1 2\n2 3" });
  assert.equal(figure.outcome.moves, 1);
  await figure.set("directed");
  assert.equal(figure.outcome.status, "impossible");
});

test("what is wrong with a graph is said with its place", async () => {
  const many = Array.from({ length: 301 }, (_, node) => node).join(";");
  for (const [attributes, message, text] of [
    [{ edges: "A-B; B-C=-2" }, /^edges, term 2, "B-C=-2": a weight cannot be negative/],
    [{ edges: "A-B=1.5" }, /term 1.*whole number/],
    [{ edges: "A-B, B-C" }, /term 1.*join them by ;/],
    [{ edges: "A-B; C-" }, /term 2/],
    [{ edges: many }, /at most 300 nodes/],
    [{ edges: "Paris-Lyon", from: "Pairs" }, /^from names "Pairs", which is not a node.*"Paris"/],
    [{ edges: EDGES, marks: "A; Z" }, /^mark 2, "Z": it names no node/],
    [{ edges: EDGES, positions: "A=5" }, /^positions="A=5" must be/],
    [{ edges: EDGES, search: "a-star" }, /a-star.*cannot go with/],
    [{ edges: EDGES, mistake: "touch" }, /another scene/],
    [{ edges: EDGES, scene: "path" }, /^edges cannot go with scene="path"/],
    [{ scene: "graph" }, /line 2.*negative/i, "1 2 3\n2 3 -4"],
    [{}, /scene="graph"/, "A -> B\nB -> C"],
  ])
    assert.match(await create(attributes, { text }).ready(), message);
});

test("a pasted text that may be a grid or a graph is asked about", () => {
  const kinds = (text, isGrid = true) => kindsOf(graphReadingOf({ text }), isGrid);
  assert.deepEqual(kinds("[[0,1],[1,2]]"), ["grid", "graph"]);
  assert.deepEqual(kinds("A --> B"), ["graph"]);
  assert.deepEqual(kinds("S.#\n..T"), ["grid"]);
  assert.deepEqual(kinds("A-B=-3", false), ["graph"]);
});
