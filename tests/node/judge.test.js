import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, judge } from "knightwave";
import { initSync, Judge } from "../../www/generated/engine.js";
import { projectPath, readData } from "../support/data.js";
import { importSource } from "../support/source.js";

await init();
const { memory } = initSync({ module: readFileSync(projectPath("dist/knightwave.wasm")) });

const samples = [
  ["rescue", "2\n3 2 1\n1 1\n3 1\n3 3 1\n1 1\n1 2\n", "Case #1:\n1\nCase #2:\nOH,NO!\n"],
  ["path", "3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n", "5\n28\n0\n"],
  ["infinite", "1 2 7 9\n", "5\n"],
];

for (const [format, input, output] of samples) {
  test(`${format}: the sample, as text and as a file's bytes`, () => {
    const titled = `\ufeff样例输入\r\n${input}`;
    for (const text of [input, titled, Buffer.from(titled), Buffer.from(titled, "utf16le")]) {
      assert.deepEqual(judge(format, text), { output, errors: [] });
    }
  });

  test(`${format}: the generated file, byte for byte`, () => {
    const expected = { output: readData(`${format}.out`), errors: [] };
    assert.deepEqual(judge(format, readData(`${format}.in`)), expected);
  });
}

test("an error is exactly a line and a message", () => {
  assert.deepEqual(judge("infinite", "1 2 7 9\nx"), {
    output: "5\n",
    errors: [
      { line: 2, message: 'line 2, column 1, case 2: expected a whole number for xp, not "x"' },
    ],
  });
});

test("a bad argument throws and names its field", () => {
  assert.throws(() => judge("Path", ""), /^Error: format must be "rescue", .* not "Path"/);
  assert.throws(() => judge(), /^Error: format must be/);
  for (const text of [undefined, null, 5, ["1"], new Uint16Array(2)]) {
    assert.throws(() => judge("path", text), /^Error: text must be a string or a Uint8Array/);
  }
});

test("no case or error is lost between batches", () => {
  for (const count of [4095, 4096, 4097, 100_000]) {
    const { output, errors } = judge("path", `${count + 1}\n${"8 0 0 9 9\n".repeat(count)}`);
    assert.equal(output, "error\n".repeat(count));
    assert.equal(errors.length, count + 1);
    assert.match(errors.at(-1).message, /the input ends/);
  }
});

test("a huge T, a 40-digit number and a text past the limit take no memory", () => {
  new Judge("path", "0").free();
  const before = memory.buffer.byteLength;
  for (const [text, code] of [
    ["1000000000", "tooFewNumbers"],
    ["9".repeat(40), "numberTooLarge"],
    [" ".repeat(2 ** 26 + 1), "textTooLarge"],
    [new Uint8Array(2 ** 26 + 1), "textTooLarge"],
  ]) {
    const reader = new Judge("path", text);
    assert.deepEqual(
      reader.read(10, true).errors.map(({ cause }) => cause.code),
      [code],
    );
    reader.free();
  }
  assert.equal(memory.buffer.byteLength, before);
});

test("a batch gives each case's line, answer and numbers", async () => {
  const { caseIn } = await importSource("engine/judge.ts");
  const reader = new Judge("rescue", "3\n3 2 1\n1 1\n3 1\n3 3 1 1 1 1 2\n3 3 1 1 1 4 4");
  const first = reader.read(2, true);
  const second = reader.read(2, true);
  reader.free();
  assert.deepEqual(
    [caseIn(first, 0), caseIn(first, 1), caseIn(second, 0)],
    [
      { line: 2, answer: "1", numbers: [3, 2, 1, 1, 1, 3, 1] },
      { line: 5, answer: "OH,NO!", numbers: [3, 3, 1, 1, 1, 1, 2] },
      { line: 6, answer: undefined, numbers: [3, 3, 1, 1, 1, 4, 4] },
    ],
  );
  assert.deepEqual([first.done, second.done], [false, true]);
  assert.equal(second.errors[0].cause.case, 3);
  assert.deepEqual(
    [first.errors, second.errors.map(({ cause }) => cause.code)],
    [[], ["caseOffBoard"]],
  );
});
