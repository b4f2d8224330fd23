/** How long work may run before it yields to the page. */
export const SLICE_MS = 12;

/** Lets the page paint and take input in the middle of long work. */
export const yieldToPage = (): Promise<void> => new Promise((resume) => setTimeout(resume));

export const prefersStillness = (): boolean =>
  !!globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches;

const ARRIVALS_AT_ONCE = 16;
/** Long enough for the page to lay out one batch before the next. */
const BATCH_MS = 25;
let arrivals = 0;

/** What a figure waits for before it takes its room. A usual post's all do so at once. */
export function turnToArrive(): Promise<void> | undefined {
  if (!arrivals)
    yieldToPage().then(() => {
      arrivals = 0;
    });
  const batch = Math.floor(arrivals++ / ARRIVALS_AT_ONCE);
  return batch ? new Promise((resume) => setTimeout(resume, batch * BATCH_MS)) : undefined;
}
