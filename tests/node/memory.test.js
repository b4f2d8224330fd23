// The wasm's memory, as the element uses it: it keeps one search while it solves the next.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const MB = 1e6;
const PAGE = 65536;
const ALL = 2 ** 32 - 1;
const wasm = readFileSync(new URL("../../dist/solvers.wasm", import.meta.url));

let instances = 0;

/** A fresh instance, since memory never shrinks. */
async function start(bytes = wasm) {
  const glue = await import(`../../www/generated/knightwave.js?${instances++}`);
  const { memory } = await glue.default({ module_or_path: bytes });
  return { ...glue, used: () => memory.buffer.byteLength };
}

/** The same module, whose memory cannot grow past a number of pages. */
function limited(pages) {
  let place = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (wasm[place] & 127) << shift;
      if (wasm[place++] < 128) return value;
    }
  };
  const twoBytes = (value) => [(value & 127) | 128, value >> 7];
  for (;;) {
    const [begin, isMemory, size] = [place, wasm[place++] === 5, number()];
    const end = place + size;
    if (isMemory) {
      place += 2;
      const section = [5, 6, 1, 1, ...twoBytes(number()), ...twoBytes(pages)];
      return Buffer.concat([wasm.subarray(0, begin), Buffer.from(section), wasm.subarray(end)]);
    }
    place = end;
  }
}

const WORST = "maze with no meeting";
const LAYOUTS = {
  open() {},
  scattered: (grid) => grid.scatter(30, 1),
  maze: (grid) => grid.maze(1),
  // The knight is shut in, so the king has to flood the whole maze with both parities.
  [WORST](grid) {
    const last = grid.width() - 1;
    grid.maze(1);
    grid.fill([last - 5, last - 5], [last, last]);
    for (const [x, y] of [
      [last, last],
      [last - 1, last - 2],
    ])
      grid.stroke(x, y, x, y, 0, false);
  },
};

function rescue({ Run }, grid, shift = 0) {
  const last = grid.width() - 1;
  const pieces = { king: grid.nearestOpen(shift, 0), knight: grid.nearestOpen(last, last) };
  const run = Run.on(grid, { scene: "rescue", ...pieces });
  try {
    while (!run.advance(ALL));
    return run;
  } catch (error) {
    run.free();
    throw error;
  }
}

globalThis.ImageData = class {};
const paint = (run) =>
  run.show(ALL, false, [0, 0, 900, 600, 1, 4, 0, 0, 0, 0, 0], { putImageData() {} });

for (const [side, limit] of [
  [24, 4],
  [1000, 32],
  [4096, 320],
]) {
  for (const [name, build] of Object.entries(LAYOUTS)) {
    if (side === 4096 && name !== WORST) continue;
    test(`${side}×${side}, ${name}: a rescue, its survey and the next fit in ${limit} MB`, async (t) => {
      const engine = await start();
      const grid = new engine.Grid(side, side);
      build(grid);
      const shown = rescue(engine, grid);
      paint(shown);
      if (name === WORST) assert.equal(shown.summary().never, "apart");
      assert.ok(shown.report([0, 0], ALL));
      rescue(engine, grid, 2);
      t.diagnostic(`${(engine.used() / MB).toFixed(1)} MB`);
      assert.ok(engine.used() <= limit * MB, `${engine.used()} bytes`);
    });
  }
}

test("memory is flat over 1000 edits", async () => {
  const engine = await start();
  const grid = new engine.Grid(400, 400);
  grid.scatter(20, 1);
  let shown = rescue(engine, grid);
  let early = 0;
  for (let edit = 0; edit < 1000; edit++) {
    const [x, y] = [(edit * 37) % 400, (edit * 91) % 400];
    grid.stroke(x, y, x + 9, y + 5, 1, edit % 2 === 0);
    const next = rescue(engine, grid, edit % 50);
    shown.free();
    shown = next;
    shown.route("king");
    grid.pack();
    if (edit % 20 === 0) paint(shown);
    assert.throws(() => shown.route("queen"), /side must be/);
    if (edit === 100) early = engine.used();
  }
  assert.ok(engine.used() <= early + 2 * PAGE, `from ${early} to ${engine.used()} bytes`);
});

test("packed walls too long for the memory are an error", async () => {
  const grid = new (await start(limited(40))).Grid(8, 8);
  assert.throws(() => grid.unpack("A".repeat(3e6)), { cause: { code: "outOfMemory" } });
  assert.ok(grid.isOpen(0, 0));
});

test("running out of memory anywhere is an error, and the previous search stays", async () => {
  const failed = new Set();
  let finished = false;
  for (let pages = 20; !finished; pages += 1 + (pages >> 4)) {
    const engine = await start(limited(pages));
    const previous = rescue(engine, new engine.Grid(8, 8));
    let grid;
    let run;
    let steps;
    const stages = {
      grid: () => (grid = new engine.Grid(700, 700)),
      maze: () => grid.maze(1),
      pack: () => grid.unpack(grid.pack()),
      solve: () => (run = rescue(engine, grid)),
      paint: () => paint(run),
      survey: () => run.report([0, 0], ALL),
      layer: () => run.layer("knight", 3),
      reachable: () => run.reachable("knight", 5000),
      trace: () => (steps = rescue(engine, grid.resized(300, 300)).trace(0)),
      queue: () => steps.queue(1, steps.turns()),
    };
    finished = Object.entries(stages).every(([name, stage]) => {
      try {
        stage();
        return true;
      } catch (error) {
        assert.equal(error.cause?.code, "outOfMemory", `${name} at ${pages} pages: ${error}`);
        failed.add(name);
        return false;
      }
    });
    assert.equal(previous.outcome().moves, 3);
    assert.equal(previous.route("king").length, 4);
  }
  for (const name of ["solve", "paint", "survey", "trace"]) assert.ok(failed.has(name), name);
});
