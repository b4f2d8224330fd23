import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../support/random.js";
import { importSource } from "../support/source.js";

const { Clock, SPEEDS } = await importSource("figure/clock.js");

const clockOf = (steps, seconds = () => 1, more = {}) =>
  Object.assign(new Clock(), { timeline: { steps, seconds, ...more } });

test("a seek stays within the timeline", () => {
  const clock = clockOf(5);
  const landed = [-3, 2, 99].map((step) => {
    clock.seek(step);
    return clock.step;
  });
  assert.deepEqual(landed, [0, 2, 5]);
});

test("only a move to the very next step blends in", () => {
  for (const [to, animate, blend] of [
    [3, true, 0],
    [3, false, 1],
    [4, true, 1],
    [1, true, 1],
  ]) {
    const clock = clockOf(5);
    clock.seek(2);
    clock.seek(to, animate);
    assert.deepEqual([clock.blend, clock.moving], [blend, blend < 1], `${to}, ${animate}`);
  }
});

test("a blend grows evenly over the story's own time, and a paused clock keeps its step", () => {
  const clock = clockOf(5, undefined, { glide: () => 2 });
  clock.seek(1, true);
  clock.advance(1, false);
  assert.equal(clock.blend, 0.5);
  clock.advance(1, false);
  assert.deepEqual([clock.step, clock.blend, clock.moving], [1, 1, false]);
});

test("with reduced motion nothing blends", (t) => {
  globalThis.matchMedia = () => ({ matches: true });
  t.after(() => delete globalThis.matchMedia);
  const clock = clockOf(5);
  clock.seek(1, true);
  assert.equal(clock.blend, 1);
});

test("the step depends on the time played, however it is cut into frames", () => {
  const random = seeded(1);
  for (let run = 0; run < 100; run++) {
    const stays = Array.from({ length: 21 }, () => random(0.01, 1));
    const clock = clockOf(20, (step) => stays[step]);
    clock.speed = SPEEDS[run % SPEEDS.length];
    clock.play();
    let played = 0;
    let due = stays[0];
    let expected = 0;
    while (expected < 20) {
      const seconds = random(0, 0.25);
      clock.advance(seconds, false);
      played += seconds * clock.speed;
      while (expected < 20 && played >= due) due += stays[++expected];
      assert.deepEqual([clock.step, clock.playing], [expected, expected < 20]);
      assert.ok(clock.blend >= 0 && clock.blend <= 1);
    }
  }
});

test("steps that pass quickly cut instead of blending", () => {
  const clock = clockOf(100, () => 0.05);
  clock.play();
  clock.advance(0.06, false);
  assert.deepEqual([clock.step, clock.blend], [1, 1]);
});

test("play moves on at once from the middle, and starts over from the end", () => {
  const [middle, end] = [2, 5].map((step) => {
    const clock = clockOf(5, () => 3);
    clock.seek(step);
    clock.play();
    clock.advance(0.11, false);
    return clock.step;
  });
  assert.deepEqual([middle, end], [3, 0]);
});

test("a loop rests on the last step before it starts over, and one step never loops", () => {
  const clock = clockOf(2);
  clock.play();
  const steps = [1, 1, 0.5, 0.5, 1].map((seconds) => {
    clock.advance(seconds, true);
    return clock.step;
  });
  assert.deepEqual([steps, clock.playing], [[1, 2, 2, 0, 1], true]);
  const still = clockOf(0);
  still.play();
  still.advance(0.1, true);
  assert.equal(still.playing, false);
});
