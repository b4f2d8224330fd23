import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, readGrid, solve } from "knightwave";
import { needsPublicData, publicPath, readData } from "../support/data.js";

await init();

test("the samples give their sizes, walls, scenes and answers", () => {
  const cases = JSON.parse(readData("grids.json"));
  assert.ok(cases.length > 10);
  for (const { name, text, options, width, height, walls, scene, moves } of cases) {
    const mask = new Uint8Array(width * height);
    for (const [x, y] of walls) mask[y * width + x] = 1;
    const grid = readGrid(text, options);
    assert.deepEqual([grid.width, grid.height, grid.walls], [width, height, mask], name);
    assert.equal(grid.problem?.scene, scene, name);
    if (scene) assert.equal(solve(grid.problem).outcome.moves ?? null, moves, name);
    assert.deepEqual(readGrid(Buffer.from(`\ufeff${text}`, "utf16le"), options), grid, name);
  }
});

test("a grid comes with its squares, its legend, its notes and a problem to solve", () => {
  const grid = readGrid("Maze\n2 3\nA~1\n00B", { legend: { "~": "mud" } });
  const board = { width: 3, height: 2, walls: Uint8Array.of(0, 0, 0, 0, 0, 1) };
  assert.deepEqual(grid, {
    ...board,
    squares: { start: [[0, 1]], target: [[2, 0]], mud: [[1, 1]] },
    problem: {
      scene: "path",
      ...board,
      from: [0, 1],
      mud: [[1, 1]],
      to: [2, 0],
      piece: [0, 1],
      search: "dijkstra",
    },
    legend: { A: "start", "~": "mud", 1: "wall", 0: "open", B: "target" },
    notes: ['Line 1 is left out: "Maze".', "1 is taken as a wall and 0 as open."],
  });
  assert.equal(grid.problem.walls, grid.walls);
  const search = solve(grid.problem);
  assert.equal(search.outcome.moves, 3);
  search.free();
});

test("the roles choose the scene and the piece, and a single square is not put in a list", () => {
  const posed = (text, options) => {
    const { width, height, walls, ...rest } = readGrid(text, options).problem;
    return rest;
  };
  const [a, b, c] = [0, 1, 2].map((x) => [x, 0]);
  assert.deepEqual(posed("STS."), { scene: "path", from: [a, c], to: b, piece: [0, 1] });
  assert.deepEqual(posed("NTT."), { scene: "path", from: a, to: [b, c], piece: "knight" });
  assert.deepEqual(posed("K.."), { scene: "path", from: a, piece: "king" });
  assert.deepEqual(posed("N.S."), { scene: "path", from: a, piece: "knight" });
  assert.deepEqual(posed("SSF"), { scene: "escape", from: a, fire: [c], piece: [0, 1] });
  assert.deepEqual(posed("STF.", { piece: "king" }), {
    scene: "escape",
    from: a,
    fire: [c],
    to: b,
    piece: "king",
  });
  assert.deepEqual(posed("KFN"), { scene: "rescue", king: a, knight: c });
  assert.ok(!("problem" in readGrid("..T")));
});

test("a chosen piece ends the doubt about a lone K, and a note says when it is not used", () => {
  assert.match(readGrid("K.T").notes.join(), /may mean a knight/);
  assert.deepEqual(readGrid("K.T", { piece: "knight" }).notes, []);
  assert.match(readGrid("K.N", { piece: "knight" }).notes.join(), /piece is not used/);
});

test("bad arguments are refused by name", () => {
  for (const [text, options, message] of [
    [7, undefined, /^text must be a string or a Uint8Array, not 7/],
    [".", null, /^options must be a plain object, not null/],
    [".", { legends: {} }, /^unknown key "legends": .* legend, piece/],
    [".", { legend: "#=wall" }, /^legend must be a plain object/],
    [".", { legend: new Map([["#", "open"]]) }, /^legend must be a plain object/],
    [".", { legend: { o: "lava" } }, /^legend\["o"\] must be open, wall, .*, not "lava"/],
    [".", { piece: "queen" }, /^piece must be/],
    [new Uint8Array(2 ** 26 + 1), undefined, /64 MiB/],
  ]) {
    assert.throws(() => readGrid(text, options), { message });
  }
});

test("an unknown symbol is named, with its line and column", () => {
  assert.throws(
    () => readGrid("2 2\n⬜⬜\n⬜🟥"),
    ({ cause: { code, line, column, found } }) => {
      assert.deepEqual([code, line, column, found], ["unknownSquare", 3, 2, "🟥"]);
      return true;
    },
  );
});

test("the Moving AI maps open with every wall in its place", needsPublicData, () => {
  for (const name of ["arena", "maze512-32-9"]) {
    const file = readFileSync(publicPath(`movingai/${name}.map`));
    const terrain = `${file}`.trim().split(/\r?\n/).slice(4).reverse().join("");
    const { walls, notes } = readGrid(file);
    assert.deepEqual(
      walls,
      Uint8Array.from(terrain, (letter) => "@OTW".includes(letter)),
    );
    assert.deepEqual(notes, []);
  }
});

test("a dash is a wall in a maze of line drawing, and a note says so", () => {
  const { walls, notes } = readGrid("+-+-+\n|S  |\n+-+ +\n|T  |\n+-+-+", {
    legend: { "+": "wall", "|": "wall" },
  });
  assert.equal(walls.join(""), "1111110001111011000111111");
  assert.ok(
    notes.some((note) => note.includes('"-"')),
    String(notes),
  );
  assert.equal(readGrid("S-#\n--T").legend["-"], "open");
});

test("a wide row is read alike, wherever its one odd cell is", () => {
  const WIDTH = 50;
  const legend = { 0: "open", 1: "wall", 10: "start", "#": "wall" };
  const shapes = [
    ...[",", ", ", ";", "\t", " "].map((gap) => ({ gap, join: (rows) => rows.join("\n") })),
    ...[",", ", ", ",\n     ", `,${" ".repeat(14)}`, `,${" ".repeat(15)}`].flatMap((gap) =>
      ["", '"', "'"].map((quote) => ({ gap, quote, join: (rows) => `[[${rows.join("],[")}]]` })),
    ),
  ];
  const usual = Array.from({ length: WIDTH }, (_, x) => String(Number(x % 3 === 1)));
  for (const { gap, quote = "", join } of shapes) {
    const write = (cells) => cells.map((cell) => quote + cell + quote).join(gap);
    for (let x = 0; x < WIDTH; x++) {
      for (const odd of ["1", "10", quote ? "#" : "1.0"]) {
        const rows = [usual, usual, usual.with(x, odd)];
        const grid = readGrid(join(rows.map(write)), { legend });
        const walls = rows.toReversed().flatMap((row) => row.map((cell) => +!/^1?0$/.test(cell)));
        assert.deepEqual([...grid.walls], walls, `${odd} at ${x}, with ${JSON.stringify(gap)}`);
        assert.deepEqual(grid.squares.start, odd === "10" ? [[x, 0]] : undefined);
      }
    }
  }
});
