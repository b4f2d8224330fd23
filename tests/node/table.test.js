// A figure with a `table`: its verdict, its picture and the faulty search that it plays.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount } from "../support/headless.js";
import {
  needsPython,
  numbersIn,
  PIECES,
  printed,
  rightTable,
  toldKinds,
} from "../support/slips.js";
import { importSource } from "../support/source.js";

const TEST_GRID = (await importSource("scenes/path/page.js")).pathPage.testGrid;

const attributeOf = (table) =>
  table.map((row) => row.map((moves) => moves ?? -1).join(" ")).join(";");
const pair = (code) => code.split(",").map(Number);
const grid = (await mount(TEST_GRID)).board.map((row) => row.replace(/[ST]/g, "."));

const SAID = {
  "missing-move": /never moves/,
  "wrong-piece": /is not the chosen piece/,
  edge: /never enters/,
  wraps: /leaves by one edge/,
  transposed: /coordinates swapped|columns as rows|upside down/,
  "shifted-start": /begins .* from the start/,
  "off-by-one": /^Your table is right: it counts from 1/,
  "start-revisited": /comes back to a start/,
  "zero-unreached": /with 0 for squares/,
  "walls-ignored": /goes through walls/,
  "stopped-early": /no number on some of the farthest/,
  "one-start": /only one of the starts/,
};

test(
  "on the test grid each slip shows, gets its sentence, and can be played",
  needsPython,
  async () => {
    const jobs = toldKinds().flatMap((kind) =>
      PIECES.flatMap((mover, index) => {
        const starts = [pair(TEST_GRID.from), ...(kind === "one-start" ? [[0, 8]] : [])];
        const job = { kind, grid, starts, target: pair(TEST_GRID.to), ...mover };
        return [1, 2, 3].map((seed) => ({ ...job, seed: seed + 3 * index }));
      }),
    );
    const shown = new Set();
    for (const job of printed(jobs)) {
      const table = numbersIn(job);
      const attributes = {
        ...TEST_GRID,
        piece: `${job.piece}`,
        from: job.starts.join(";"),
        table: attributeOf(table),
      };
      const figure = await mount(attributes);
      const { story } = figure;
      const { sentence } = figure;
      assert.match(sentence, SAID[job.kind], job.form);
      shown.add(job.kind);

      const drawn = (step) => {
        const { number } = story
          .frame(step, 1)
          .panes[0].marks.find(({ kind }) => kind === "squares");
        return grid.map((row, r) => Array.from(row, (_, c) => number([c, grid.length - 1 - r])));
      };
      const open = (rows) =>
        grid.flatMap((row, r) =>
          [...row].flatMap((cell, c) =>
            cell === "." ? [rows[r]?.[c] >= 0 ? rows[r][c] : null] : [],
          ),
        );
      assert.deepEqual(open(drawn(story.answer)), open(table));
      if (/a search that|counts from 1/.test(sentence)) {
        const { moment, number } = story.frame(story.answer - 1, 1).panes[0].marks[0];
        assert.ok(moment && number);
        assert.deepEqual(open(drawn(story.answer - 1)), open(table), job.form);
      }
      const wrong = rightTable(job).flatMap((row, r) =>
        row.filter((moves, c) => moves !== (table[r]?.[c] ?? null)),
      );
      assert.equal(
        story.frame(story.answer, 1).panes[0].title,
        job.kind === "off-by-one" ? "✓ Your table" : `✗ Your table: ${wrong.length} wrong`,
      );

      const chinese = await mount({ ...attributes, lang: "zh" });
      assert.match(chinese.sentence, sentence.startsWith("This is") ? /^这是/ : /^你的表格是对的/);
      assert.doesNotMatch(chinese.root.textContent, /undefined|NaN/);
      for (let step = 0; step < story.answer; step += 7)
        assert.doesNotMatch(story.frame(step, 1).sentence, /undefined|NaN/);
    }
    assert.deepEqual([...shown].sort(), Object.keys(SAID).sort());
  },
);

const SMALL = "board=3x2&from=a2&piece=0,1";

test("a right table is told so, and one that nothing explains still has its first wrong square", async () => {
  const right = await mount(`${SMALL}&table=0,1,2%0A1,2,3`);
  assert.match(right.sentence, /^Your table is right/);
  assert.equal(right.state.table, "0 1 2;1 2 3");
  const odd = await mount(`${SMALL}&table=0 1 2;1 2 1`);
  assert.match(
    odd.root.textContent,
    /does not show what went wrong.*under Python.*The one wrong square is c1: it has 1, but should have 3\./s,
  );
});

test("counting from 1 is no fault, and the rest is compared in the table's own numbers", async () => {
  const walledOff = await mount("board=4x2&from=a2&piece=0,1&walls=c1-c2&table=1 2 0 0;2 3 0 0");
  assert.match(walledOff.sentence, /^Your table is right: it counts from 1/);
  const cut = await mount(`${SMALL}&table=1 2 0;2 3 0`);
  assert.match(cut.sentence, /never enters the last column/);
  assert.match(cut.root.textContent, /count from 1.*Of 2 wrong squares.*should have 3\./s);
  const { panes } = cut.story.frame(cut.story.answer, 1);
  const onStart = panes.map(({ marks }) => marks[0].number([0, 1]));
  assert.deepEqual(onStart, [1, 1]);
});

test("a table that two slips explain is not blamed on a third", async () => {
  const figure = await mount("board=3x2&axes=row-col&from=0,0&piece=knight&table=0 1 -1;1 2 -1");
  assert.match(figure.sentence, /^This table does not show what went wrong/);
});

test("slips in filling or printing the table are recognised from the table alone", async () => {
  for (const [rest, said] of [
    [
      "board=3x2&from=a2&walls=b1&table=0 1 2;1 999 3",
      /^If 999 means "not reached", your table is right/,
    ],
    ["board=4x3&from=a3&to=c2&table=0 1 2 3;1 2 -1 4;2 3 4 5", /^Only the target is wrong/],
    ["board=3&from=a3&table=0 1 2;0 1 2;0 1 2", /^All the rows of your table are the same/],
    [
      "board=3&from=a3&walls=a1&table=0 1 2;0 1 2;0 1 2",
      /^All the rows of your table are the same/,
    ],
    [
      "board=3&from=a3&walls=b2&table=0 0 0;0 -1 0;0 0 0",
      /^Every number in your table is the same/,
    ],
    ["board=3&from=a3&table=0 0 0;0 0 0;0 0 0", /^Every number in your table is the same/],
    ["board=3&from=a2&walls=b2&table=1 2 3;0 1 4;1 2 3", /^Only walls are wrong/],
    ["board=3x2&from=a1&walls=a2-c2&table=2 1 0;-1 -1 -1", /^All your numbers stand on walls/],
    ["board=3x2&from=a2&table=0 1 4;1 2 3", /^Every wrong number is too high.*under Python/],
  ]) {
    const figure = await mount(`${rest}&piece=0,1`);
    assert.match(figure.sentence, said);
  }
});

test("rows that differ in a 0 and a -1 are not called the same", async () => {
  const figure = await mount("board=3&from=a3&piece=0,1&table=0 1 2;-1 1 2;-1 1 2");
  assert.match(figure.root.textContent, /Of 6 wrong squares/);
  assert.doesNotMatch(figure.root.textContent, /rows of your table are the same/);
});

test("a table is refused by its row, by its size, and beside a setting that cannot go with it", async () => {
  for (const [rest, message] of [
    ["table=0 1 2;1 x 3", /table, row 2: expected a distance, or -1 for none, not "x"/],
    ["table=0 1 2;1 2", /table, row 2: its length is 2/],
    ["table=0 1;1 2", /rows × columns are 2×2, but the board's are 2×3/],
    ["table=0 1;1 2;7 7", /rows × columns are 3×2/],
    ["table=;", /rows × columns are 0×0/],
    ...[
      "panels=queue",
      "predict=layer",
      "mistake=stack",
      "parents",
      "view=tree",
      "search=dijkstra",
      "mud=b1",
      "scene=escape",
      "scene=infinite",
    ].map((other) => [`table=0 1 2;1 2 3&${other}`, new RegExp(`table.*${other.split("=")[0]}`)]),
  ])
    assert.match(
      (await mount(`${SMALL}&${rest}`.replace(/from=a2(.*infinite)/, "$1"))).read(".error"),
      message,
      rest,
    );
});
