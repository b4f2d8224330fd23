/** Lets the page paint and take input in the middle of long work. */
export const yieldToPage = (): Promise<void> => new Promise((resume) => setTimeout(resume));

export const prefersStillness = (): boolean =>
  !!globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches;
