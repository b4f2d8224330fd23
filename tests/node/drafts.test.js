import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";

const { Drafts } = await importSource("site/checker/drafts.ts");

/** As in a browser, its keys are its own properties. */
const newStorage = () =>
  Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });

function visit(storage) {
  const drafts = new Drafts("python", () => storage);
  drafts.resume();
  return drafts;
}

const programs = (drafts) => drafts.all.map(({ texts }) => texts.program);

test("typing changes one draft, and the next visit opens it", () => {
  const storage = newStorage();
  const drafts = visit(storage);
  for (const program of ["a", "ab", "abc"]) drafts.write({ program });
  drafts.write({ input: "1" });
  assert.deepEqual(visit(storage).texts, { program: "abc", input: "1" });
  assert.deepEqual(programs(visit(storage)), ["abc"]);
});

test("a link, a file and another tab each leave the user's draft whole", () => {
  const storage = newStorage();
  const first = visit(storage);
  first.write({ program: "mine" });
  first.show({ program: "linked" });
  assert.deepEqual(programs(visit(storage)), ["mine"]);
  first.write({ program: "linked, edited" });
  first.write({ program: "a file" }, true);

  const second = visit(storage);
  second.write({ program: "in the second tab" });
  first.gather();
  first.write({ program: "in the first tab" });
  assert.deepEqual(
    new Set(programs(visit(storage))),
    new Set(["mine", "linked, edited", "in the second tab", "in the first tab"]),
  );
});

test("what cannot be saved is said, and lasts for the visit", () => {
  const storage = newStorage();
  const drafts = visit(storage);
  drafts.write({ program: "short", input: "1".repeat(1_000_001) });
  assert.equal(drafts.unsaved, "long");
  assert.deepEqual(visit(storage).texts, { program: "short" });

  const refused = new Drafts("python", () => assert.fail("refused"));
  refused.write({ program: "one" });
  refused.write({ program: "two" }, true);
  assert.deepEqual([refused.unsaved, programs(refused)], ["all", ["two", "one"]]);
});

test("damaged drafts are passed over, and only the newest twenty stay", () => {
  const storage = newStorage();
  for (const [index, text] of ["{", "null", '{"id":"x","at":1,"texts":{"program":5}}'].entries())
    storage.setItem(`knightwave.draft.python.${index}`, text);
  const drafts = visit(storage);
  assert.deepEqual(drafts.all, []);
  for (let count = 1; count <= 22; count++) drafts.write({ program: `${count}` }, true);
  const kept = programs(visit(storage));
  assert.deepEqual([kept.length, kept[0], kept.at(-1)], [20, "22", "3"]);
});
