// Work that is sliced or moved to a worker gives the same result, and can be cancelled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mount } from "../support/headless.js";
import { importSource } from "../support/source.js";

const { Answers, aside, attempt, begin, compare, engine, runInSlices, runToEnd } =
  await importSource(
    "engine/long-work.js",
    "engine/slot.js",
    "site/aside/aside.js",
    "site/aside/jobs.js",
    "site/judge/answers.js",
    "site/judge/compare.js",
  );

await mount();

const GRID = "[[0,0,1],\n[1,0,0],\n[0,1,0]]";
const nextTask = () => new Promise((resume) => setTimeout(resume));

/** Every look at the clock ends a slice. */
function slowClock(t) {
  let now = performance.now();
  t.mock.method(performance, "now", () => (now += 100));
}

test("a figure's grid is the same when it is read in slices, and progress shows", async (t) => {
  const { state } = await mount("from=0,2", { text: GRID });
  const figure = await mount("from=0,2");
  slowClock(t);
  const shown = figure.setText(GRID);
  await nextTask();
  await nextTask();
  await nextTask();
  assert.ok(figure.player.status.progress > 0);
  await shown;
  assert.deepEqual(figure.state, state);
});

test("a newer grid ends the reading of an older one, and frees it", async (t) => {
  const figure = await mount("from=0,2");
  const { prototype } = engine().DrawingReader;
  const [advance, free] = ["advance", "free"].map((name) => t.mock.method(prototype, name));
  slowClock(t);
  figure.setText(GRID);
  while (!advance.mock.callCount()) await nextTask();
  await figure.setText("....\n.#..\n....");
  assert.equal(figure.state.board, "4x3");
  assert.equal(advance.mock.calls.filter(({ result }) => result).length, 1);
  assert.equal(free.mock.callCount(), 2);
});

test("an emoji stays whole where a long text is copied in parts", async () => {
  const grid = "\n🔥..\nS#T";
  const { state } = await mount({}, { text: grid });
  for (const before of [2 ** 22 - 2, 2 ** 22 - 1])
    assert.deepEqual((await mount({}, { text: " ".repeat(before) + grid })).state, state);
});

const CASES = 5000;
const INPUT = `${CASES}\n${`3 2 1 1 1 3 1${" ".repeat(40)}\n`.repeat(CASES)}`;

test("a comparison in slices finds the same, and stops when it is told to", async (t) => {
  const answers = new Answers("rescue");
  await answers.read(INPUT, () => true);
  const output = answers.output.replace("#4000:\n1", "#4000:\n2");
  const whole = runToEnd(compare(answers, output));
  assert.deepEqual([whole.differing, whole.compared], [[3999], CASES]);
  slowClock(t);
  assert.deepEqual(await runInSlices(compare(answers, output), () => true), whole);
  let slices = 0;
  assert.equal(await runInSlices(compare(answers, output), () => ++slices < 3), undefined);
  assert.equal(slices, 3);
});

/** Stands in for `aside.worker.ts`, which the browser tests run. Gives the workers that are alive. */
function useWorkers(t, fails = false) {
  const alive = new Set();
  class Worker {
    constructor() {
      alive.add(this);
    }
    async postMessage(order) {
      await nextTask();
      this.parts ??= begin(order);
      if (fails) this.onerror(new Event("error"));
      else this.onmessage({ data: structuredClone(attempt(() => this.parts.next())) });
    }
    terminate() {
      alive.delete(this);
    }
  }
  const globals = { Worker, origin: "http://localhost", location: { protocol: "http:" } };
  for (const [name, value] of Object.entries(globals)) {
    const before = Object.getOwnPropertyDescriptor(globalThis, name);
    Object.defineProperty(globalThis, name, { value, configurable: true });
    t.after(() =>
      before ? Object.defineProperty(globalThis, name, before) : delete globalThis[name],
    );
  }
  return alive;
}

const ORDER = ["batches", INPUT, "rescue"];

for (const fails of [false, true]) {
  test(`a job gives the same parts with a worker that ${fails ? "fails" : "works"}`, async (t) => {
    const alive = useWorkers(t, fails);
    const parts = [];
    for await (const part of aside(ORDER)) {
      assert.equal(alive.size, fails ? 0 : 1);
      parts.push(part);
    }
    assert.deepEqual(parts, [...begin(ORDER)]);
    assert.equal(alive.size, 0);
  });
}

test("a worker ends when its signal aborts, or its loop is left", async (t) => {
  const alive = useWorkers(t);
  const work = new AbortController();
  const first = aside(ORDER, work.signal).next();
  assert.equal(alive.size, 1);
  work.abort();
  await assert.rejects(first, { name: "AbortError" });
  assert.equal(alive.size, 0);
  for await (const _ of aside(ORDER)) break;
  assert.equal(alive.size, 0);
});
