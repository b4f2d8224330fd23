/**
 * Each contender's best time, in milliseconds. They take turns, so that noise hits all alike.
 * @param {Record<string, () => unknown>} contenders
 * @param {number} rounds
 */
export async function race(contenders, rounds) {
  const entries = Object.entries(contenders).map(([name, work]) => ({ name, work, times: [0] }));
  // Round 0 only warms the compilers up.
  for (let round = 0; round <= rounds; round++) {
    for (const { work, times } of entries) {
      const start = performance.now();
      await work();
      times[Math.max(0, round - 1)] = performance.now() - start;
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, Math.min(...times)]));
}
