// The wasm's memory, as the element uses it: it keeps one search while it solves the next.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { QUICK } from "../support/data.js";

const MB = 1e6;
const PAGE = 65536;
const MEMORY_SECTION = 5;
const ALL = 2 ** 32 - 1;
const wasm = readFileSync(new URL("../../dist/knightwave.wasm", import.meta.url));

let instances = 0;

/** A fresh instance, since memory never shrinks. */
async function start(bytes = wasm) {
  const glue = await import(`../../www/generated/engine.js?${instances++}`);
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
    const begin = place;
    const isMemory = wasm[place++] === MEMORY_SECTION;
    const size = number();
    const end = place + size;
    if (isMemory) {
      place += 2;
      // Six bytes: one memory, a flag for having a maximum, and its least and most pages.
      const section = [MEMORY_SECTION, 6, 1, 1, ...twoBytes(number()), ...twoBytes(pages)];
      return Buffer.concat([wasm.subarray(0, begin), Buffer.from(section), wasm.subarray(end)]);
    }
    place = end;
  }
}

const WORST = "maze with no meeting";
const LAYOUTS = {
  open() {},
  scattered: (board) => board.scatter(30, 1),
  maze: (board) => board.maze(1),
  // The knight is shut in, so the king has to flood the whole maze with both parities.
  [WORST](board) {
    const last = board.width() - 1;
    board.maze(1);
    board.fill([last - 5, last - 5], [last, last]);
    const open = (x, y) => board.stroke(x, y, x, y, 0, false);
    open(last, last);
    open(last - 1, last - 2);
  },
};

function rescue({ Search }, board, shift = 0) {
  const last = board.width() - 1;
  const pieces = { king: board.nearestOpen(shift, 0), knight: board.nearestOpen(last, last) };
  const search = Search.on(board, { scene: "rescue", ...pieces });
  try {
    while (!search.advance(ALL));
    return search;
  } catch (error) {
    search.free();
    throw error;
  }
}

const COLOURS = { paper: 0, wall: 0, meeting: 0, first: 0, second: 0 };
const LENS = { left: 0, bottom: 0, columns: 900, rows: 600, stride: 1, ring: 4, ...COLOURS };
const paint = (search) => search.field(ALL, false, LENS).intoPixels();

function survey(search) {
  const whole = search.survey();
  whole.advance(ALL);
  return whole.report(search, 0, 0);
}

for (const [side, limit] of [
  [24, 4],
  [1000, 32],
  [4096, 320],
]) {
  for (const [name, build] of Object.entries(LAYOUTS)) {
    if (side === 4096 && (QUICK || name !== WORST)) continue;
    test(`${side}×${side}, ${name}: a rescue, its survey and the next fit in ${limit} MB`, async (t) => {
      const engine = await start();
      const board = new engine.Board(side, side);
      build(board);
      const shown = rescue(engine, board);
      paint(shown);
      if (name === WORST) assert.equal(shown.summary().never, "apart");
      assert.equal(survey(shown).arrivals.length, 2);
      rescue(engine, board, 2);
      t.diagnostic(`${(engine.used() / MB).toFixed(1)} MB`);
      assert.ok(engine.used() <= limit * MB, `${engine.used()} bytes`);
    });
  }
}

test("memory is flat over 1000 edits", async () => {
  const engine = await start();
  const board = new engine.Board(400, 400);
  board.scatter(20, 1);
  let shown = rescue(engine, board);
  let early = 0;
  for (let edit = 0; edit < 1000; edit++) {
    const x = (edit * 37) % 400;
    const y = (edit * 91) % 400;
    board.stroke(x, y, x + 9, y + 5, 1, edit % 2 === 0);
    const next = rescue(engine, board, edit % 50);
    shown.free();
    shown = next;
    shown.route(0);
    board.pack();
    if (edit % 20 === 0) paint(shown);
    assert.throws(() => shown.layer(0, "queen"), /n must be/);
    if (edit === 100) early = engine.used();
  }
  assert.ok(engine.used() <= early + 2 * PAGE, `from ${early} to ${engine.used()} bytes`);
});

test("a search that would not fit is refused before it begins, and the previous one stays", async () => {
  const engine = await start(limited(256));
  const previous = rescue(engine, new engine.Board(8, 8));
  for (const build of Object.values(LAYOUTS)) {
    const board = new engine.Board(2000, 2000);
    build(board);
    assert.throws(() => rescue(engine, board), { cause: { code: "outOfMemory" } });
    board.free();
  }
  assert.equal(previous.route(0).length, 4);
});

test("the largest search that is not refused runs to its end, in any layout", async () => {
  for (const [name, build] of Object.entries(LAYOUTS)) {
    const engine = await start(limited(256));
    let search;
    for (let side = 1700; !search; side -= 20) {
      const board = new engine.Board(side, side);
      build(board);
      try {
        search = rescue(engine, board);
      } catch (error) {
        assert.equal(error.cause?.code, "outOfMemory", `${name} on ${side}: ${error}`);
      }
      board.free();
    }
    assert.ok(search.summary().rounds > 100, name);
  }
});

test("a panic reaches the console with its message", async (t) => {
  const engine = await start();
  const logged = t.mock.method(console, "error", () => {});
  const search = rescue(engine, new engine.Board(8, 8));
  assert.throws(() => search.sideName(2), WebAssembly.RuntimeError);
  assert.match(logged.mock.calls[0].arguments[0], /^knightwave panicked at .*index out of bounds/s);
});

// Each growth makes a new buffer of the whole size, and V8 answers many with major collections.
test("solve grows the memory before it searches, and not while", async () => {
  const engine = await start();
  const board = { width: 1000, height: 1000 };
  const flood = { ...board, scene: "path", from: [500, 500] };
  const meeting = { ...board, scene: "rescue", king: [0, 0], knight: [999, 999] };
  const live = [flood, flood, meeting, { ...flood, piece: "king" }].map((problem) => {
    const search = new engine.Search(problem);
    const before = engine.used();
    while (!search.advance(ALL));
    assert.equal(engine.used(), before, JSON.stringify(problem));
    return search;
  });
  for (const search of live) search.free();
});
