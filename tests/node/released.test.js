// What the package offered in 0.1.0. Programs were written against it, so add to this file and its
// data, and change nothing.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { init, judge, knightDistance, knightRoute, solve } from "knightwave";
import { projectPath, readData } from "../support/data.js";

await init();

const { searches, traces, distances, judgements } = JSON.parse(readData("released/solvers.json"));

const node = (...args) =>
  spawnSync(process.execPath, args, { cwd: projectPath(""), encoding: "utf8" });

function listed(array) {
  assert.ok(array instanceof Uint32Array);
  return [...array];
}

test("searches give the recorded outcomes, layers and reachable squares", () => {
  assert.ok(searches.length >= 20);
  for (const { problem, ...recorded } of searches) {
    const search = solve(problem);
    const { status, moves, meeting } = search.outcome;
    const found = { outcome: { status, moves, meeting }, layers: {}, reachable: {} };
    for (const [side, layers] of Object.entries(recorded.layers)) {
      const sizes = listed(search.layerSizes(side));
      assert.deepEqual(
        sizes,
        layers.map(({ length }) => length),
      );
      assert.deepEqual(listed(search.layer(side, sizes.length)), []);
      found.layers[side] = sizes.map((_, n) => listed(search.layer(side, n)));
    }
    for (const side of Object.keys(recorded.reachable))
      found.reachable[side] = [0, 1, 2, 3, 100, 101].map((n) => listed(search.reachable(side, n)));
    const outcome = { moves: undefined, meeting: undefined, ...recorded.outcome };
    assert.deepEqual(found, { ...recorded, outcome }, JSON.stringify(problem));
    const route = problem.scene === "rescue" ? search.route("king") : search.route();
    assert.equal(listed(route).length, moves === undefined ? 0 : moves + 1);
    search.free();
  }
});

test("traces give the recorded turns and queues", () => {
  assert.ok(traces.length >= 5);
  for (const { problem, ...recorded } of traces) {
    const search = solve(problem);
    const trace = search.trace();
    const turns = Array.from({ length: trace.turns }, (_, before) => {
      const { side, square, distance, moves } = trace.turn(before + 1);
      const tried = moves.map((move) => `${move.square} ${move.verdict}`);
      const waiting = trace
        .queue(side, before + 1)
        .map((entry) => [...entry.square, entry.distance]);
      return [side, square, distance, tried, waiting];
    });
    const found = { layerEnds: listed(trace.layerEnds), turns };
    assert.deepEqual(found, recorded, JSON.stringify(problem));
    search.free();
  }
});

test("the infinite board gives the recorded distances, in at most eight legs", () => {
  assert.ok(distances.length >= 8);
  for (const { from, to, moves } of distances) {
    const legs = knightRoute(from, to);
    const total = (part) => legs.reduce((sum, leg) => sum + part(leg.move) * leg.times, 0);
    assert.deepEqual([knightDistance(from, to), total(() => 1)], [moves, moves]);
    assert.deepEqual([from[0] + total(([x]) => x), from[1] + total(([, y]) => y)], to);
    assert.ok(legs.length <= 8);
  }
});

test("the judge gives the recorded output, and its errors their lines", () => {
  assert.ok(judgements.length >= 8);
  for (const { format, text, ...recorded } of judgements) {
    for (const input of [text, new TextEncoder().encode(text)]) {
      const { output, errors } = judge(format, input);
      assert.deepEqual({ output, errorLines: errors.map(({ line }) => line) }, recorded, text);
      for (const { line, message } of errors) assert.match(message, new RegExp(`\\b${line}\\b`));
    }
  }
});

test("a refusal names its field, and keeps the code and values of its cause", () => {
  const flood = { scene: "path", width: 8, height: 6, from: [0, 0] };
  for (const [changes, field, expected] of [
    [{ width: 0 }, "width", { code: "outOfRange", field: "width", min: 1, value: 0 }],
    [{ to: [8, 1] }, "to", { code: "offBoard", field: "to", x: 8, y: 1, width: 8, height: 6 }],
    [{ walls: [[0, 0]] }, "from", { code: "onWall", field: "from", x: 0, y: 0 }],
    [{ walls: new Uint8Array(3) }, "walls", { code: "maskLength", expected: 48, found: 3 }],
    [{ piece: [0, 0] }, "piece", { code: "motionlessPiece" }],
    [{ height: 1.5 }, "height", { code: "wrongType", field: "height" }],
    [{ form: [0, 0] }, "form", { code: "unknownKey", key: "form", scene: "path" }],
  ]) {
    assert.throws(
      () => solve({ ...flood, ...changes }),
      (error) => {
        assert.match(error.message, new RegExp(`\\b${field}\\b`));
        assert.deepEqual(error.cause, { ...error.cause, ...expected });
        return error instanceof Error;
      },
    );
  }
});

test("every import resolves, also under the development condition", () => {
  for (const name of ["standalone", "package.json"])
    assert.ok(existsSync(fileURLToPath(import.meta.resolve(`knightwave/${name}`))), name);
  const program = `import { init, knightDistance } from "knightwave";
    import { KnightWave } from "knightwave/element";
    await init();
    console.log(typeof KnightWave, String(knightDistance([1, 2], [7, 9])));`;
  for (const conditions of [[], ["--conditions=development"]]) {
    const { stdout, stderr } = node(...conditions, "--input-type=module", "--eval", program);
    assert.equal(stdout.trim(), "function 5", stderr);
  }
});

test("the files that posts and hosts refer to keep their names", () => {
  const scripts = ["element.js", "knightwave.standalone.js", "knightwave.wasm", "parts"];
  const pages = ["index.html", "embed.html", "lesson.html", "lesson.zh.html"];
  for (const [folder, names] of [
    ["dist", [...scripts, "knightwave.js"]],
    ["dist/site", [...scripts, ...pages]],
  ]) {
    const present = readdirSync(projectPath(folder));
    for (const name of names) assert.ok(present.includes(name), `${folder}/${name}`);
  }
});

test("a TypeScript program still compiles", () => {
  const { status, stdout, stderr } = node(
    "node_modules/typescript/bin/tsc",
    ...["--strict", "--exactOptionalPropertyTypes", "--noEmit"],
    ...["--target", "es2022", "--module", "nodenext"],
    "tests/data/released/consumer.ts",
  );
  assert.equal(status, 0, stdout + stderr);
});
