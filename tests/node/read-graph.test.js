import assert from "node:assert/strict";
import { test } from "node:test";
import { init, readGraph } from "knightwave";
import { importSource } from "../support/source.js";

await init();
const { sayFault, sayNote, engine } = await importSource(
  "words/zh/faults.ts",
  "words/zh/grid-notes.ts",
  "engine/slot.ts",
);

test("a graph comes with its nodes, its edges and its notes, from text or from bytes", () => {
  const text = "3 1\n2 1";
  const graph = {
    nodes: ["2", "1", "3"],
    edges: [["2", "1"]],
    directed: false,
    notes: ['The graph\'s size is taken from line 1: "3 1".'],
  };
  assert.deepEqual(readGraph(text), graph);
  assert.deepEqual(readGraph(Buffer.from(`\ufeff${text}`, "utf16le")), graph);
  assert.deepEqual(readGraph(text, { directed: true }), { ...graph, directed: true });
});

test("beside one-way edges, a two-way edge is given as two", () => {
  const { edges, directed } = readGraph("A-B=3; B>C=0");
  assert.equal(directed, true);
  assert.deepEqual(edges, [
    ["A", "B", 3],
    ["B", "A", 3],
    ["B", "C", 0],
  ]);
});

test("a bad text or option is refused by name", () => {
  assert.throws(() => readGraph("A-B", { direct: true }), /direct/);
  assert.throws(() => readGraph("A-B", { directed: 1 }), /directed/);
  assert.throws(() => readGraph(7), /text/);
  assert.throws(
    () => readGraph("A B 1\nB C -2"),
    ({ cause }) => sayFault(cause) === "第 2 行第 5 列：权重不能是负数：-2",
  );
});

test("a preview has numbered links, and says whether the text could be a grid", () => {
  const { notes, ...preview } = engine().previewGraph("3 2\n1 2 5\n2 3 0", true);
  assert.deepEqual(preview, {
    nodes: ["1", "2", "3"],
    links: Uint32Array.of(0, 1, 5, 1, 1, 2, 0, 1),
    weighted: true,
    listsEdges: true,
    likeness: "either",
  });
  assert.deepEqual(
    notes.map(({ values }) => sayNote(values)),
    ["图的大小取自第 1 行：“3 2”。"],
  );
});
