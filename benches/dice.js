/**
 * Seeded numbers from 0 up to 1, so that every run measures the same boards.
 * @param {number} seed
 */
export function dice(seed) {
  return () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
}
