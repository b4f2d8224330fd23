import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync, readBoard, writeBoard } from "../../www/generated/knightwave.js";
import { needsPublicData, projectPath, publicPath } from "../support/data.js";

initSync({ module: readFileSync(projectPath("dist/knightwave.wasm")) });

const drawing = "...#..\n..###K\nN.....\n";

test("a string or a file's bytes gives a grid and only the pieces drawn", () => {
  for (const input of [drawing, Buffer.from(drawing), Buffer.from(`\ufeff${drawing}`, "utf16le")]) {
    const { grid, ...pieces } = readBoard(input);
    assert.deepEqual(pieces, { king: [5, 1], knight: [0, 0] });
    assert.equal(writeBoard(grid, pieces.king, pieces.knight), drawing);
    grid.free();
  }
});

test("an error carries its code and values for translation", () => {
  assert.throws(
    () => readBoard("...\n.x."),
    ({ message, cause: { code, line, column, found } }) => {
      assert.match(message, /^line 2, column 2: "x"/);
      assert.deepEqual([code, line, column, found], ["unknownSquare", 2, 2, "x"]);
      return true;
    },
  );
  assert.throws(() => readBoard(7), /text must be a string or a Uint8Array, not 7/);
  assert.throws(() => readBoard(new Uint8Array(2 ** 26 + 1)), /64 MiB/);
  assert.throws(() => writeBoard(readBoard("..").grid, [0, 0], [0, 0]), /share a square/);
});

test("the Moving AI maps open with every wall in its place", needsPublicData, () => {
  for (const name of ["arena", "maze512-32-9"]) {
    const file = readFileSync(publicPath(`movingai/${name}.map`));
    const rows = `${file}`.trim().split(/\r?\n/).slice(4);
    const expected = `${rows.join("\n")}\n`.replace(/[@OTW]/g, "#").replace(/[GS]/g, ".");
    assert.equal(writeBoard(readBoard(file).grid), expected);
  }
});
