/** `events` counts adds and takes. The others, but for `seconds`, count bytes. */
export const LIMITS = {
  seconds: 20,
  events: 1_000_000,
  printed: 1_000_000,
  program: 100_000,
  input: 5_000_000,
};
