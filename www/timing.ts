/** How long work may run before it yields to the page. */
export const SLICE_MS = 12;

/** Lets the page paint and take input in the middle of long work. */
export const yieldToPage = (): Promise<void> => new Promise((resume) => setTimeout(resume));

export const prefersStillness = (): boolean =>
  !!globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches;

/** More figures than this in one task are a crowd, and take their room in batches. */
const CROWD = 16;
const BATCH = 4;
/** Long enough for the page to lay out one batch before the next. */
const BATCH_MS = 8;
let arrivals = 0;

/** What a figure waits for. The first batch never does, so that it pushes the rest out of view. */
export async function turnToArrive(): Promise<void> {
  if (!arrivals)
    yieldToPage().then(() => {
      arrivals = 0;
    });
  // After one microtask, all that came with it have been counted.
  const batch = await Math.floor(arrivals++ / BATCH);
  if (batch && arrivals > CROWD)
    await new Promise((resume) => setTimeout(resume, batch * BATCH_MS));
}
