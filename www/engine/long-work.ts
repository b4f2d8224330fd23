// Work that may take longer than a frame, such as the search of a large board.

import { SLICE_MS, yieldToPage } from "../timing.js";

/** How much is done, from 0 to 1, where that is known. It is a function, since it costs to know. */
export type Progress = (() => number) | undefined;

/** It yields wherever it may be interrupted. Nearly all work ends within its first slice. */
export type LongWork<Result> = Generator<Progress, Result, void>;

export function runSlice<Result>(work: LongWork<Result>): IteratorResult<Progress, Result> {
  const end = performance.now() + SLICE_MS;
  let state = work.next();
  while (!state.done && performance.now() < end) state = work.next();
  return state;
}

/** Goes on in slices, between which the page can paint. Undefined once `carryOn` has said no. */
export async function runInSlices<Result>(
  work: LongWork<Result>,
  carryOn: () => boolean,
): Promise<Result | undefined> {
  for (;;) {
    await yieldToPage();
    if (!carryOn()) return undefined;
    const state = runSlice(work);
    if (state.done) return state.value;
  }
}

export function runToEnd<Result>(work: LongWork<Result>): Result {
  let state = work.next();
  while (!state.done) state = work.next();
  return state.value;
}
