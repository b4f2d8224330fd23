import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Board, initSync } from "../../www/generated/extended.js";
import { needsPublicData, projectPath, publicPath } from "../support/data.js";

initSync({ module: readFileSync(projectPath("dist/parts/extended.wasm")) });

const drawing = "...#..\n..###K\nN.....\n";

test("a string or a file's bytes gives a board and only the pieces drawn", () => {
  for (const input of [drawing, Buffer.from(drawing), Buffer.from(`\ufeff${drawing}`, "utf16le")]) {
    const { board, pieces } = Board.read(input);
    assert.deepEqual(pieces, { king: [5, 1], knight: [0, 0], from: undefined, to: undefined });
    assert.equal(board.write(pieces), drawing);
    board.free();
  }
});

test("an error carries its code and values for translation", () => {
  assert.throws(
    () => Board.read("...\n.x."),
    ({ message, cause: { code, line, column, found } }) => {
      assert.match(message, /^line 2, column 2: "x"/);
      assert.deepEqual([code, line, column, found], ["unknownSquare", 2, 2, "x"]);
      return true;
    },
  );
  assert.throws(() => Board.read(7), /text must be a string or a Uint8Array, not 7/);
  assert.throws(() => Board.read(new Uint8Array(2 ** 26 + 1)), /64 MiB/);
  assert.throws(
    () => Board.read("..").board.write({ king: [0, 0], knight: [0, 0] }),
    /share a square/,
  );
});

test("the Moving AI maps open with every wall in its place", needsPublicData, () => {
  for (const name of ["arena", "maze512-32-9"]) {
    const file = readFileSync(publicPath(`movingai/${name}.map`));
    const rows = `${file}`.trim().split(/\r?\n/).slice(4);
    const expected = `${rows.join("\n")}\n`.replace(/[@OTW]/g, "#").replace(/[GS]/g, ".");
    assert.equal(Board.read(file).board.write({}), expected);
  }
});
