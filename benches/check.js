// Check my code: from a press of Run until the program's own search is on screen.

import { printTable } from "./table.js";

const RUNS = 5;

const FLOOD = `from collections import deque
from time import perf_counter

grid = open(0).read().split()
began = perf_counter()
dist = {(0, 0): 0}
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        inside = 0 <= nr < len(grid) and 0 <= nc < len(grid)
        if inside and grid[nr][nc] != "#" and (nr, nc) not in dist:
            dist[nr, nc] = dist[r, c] + 1
            queue.append((nr, nc))
print(len(dist), 1000 * (perf_counter() - began))
`;

const RUN = `(async () => {
  const old = document.querySelector("knight-wave");
  const began = performance.now();
  document.querySelector("button.run").click();
  while ([old, null].includes(document.querySelector("knight-wave")))
    await new Promise(requestAnimationFrame);
  await document.querySelector("knight-wave").ready;
  return [performance.now() - began, ...document.querySelector("output").value.split(" ").map(Number)];
})()`;

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 */
export async function measureCheck(browser, address) {
  /** @type {Record<string, Record<string, number>>} */
  const table = {};
  for (const side of [100, 300]) {
    const page = await browser.newPage();
    const input = `${".".repeat(side)}\n`.repeat(side);
    await page.goto(
      `${address}dist/site/check.html#${new URLSearchParams({ program: FLOOD, input })}`,
    );
    await page.waitForSelector("button.run");
    /** @type {number[][]} */
    const runs = [];
    while (runs.length <= RUNS) runs.push(await page.evaluate(RUN));
    const [[first], ...later] = runs;
    const [playing, squares, searching] = later.sort(([a], [b]) => a - b)[RUNS >> 1];
    if (squares !== side * side) throw new Error(`the flood reached ${squares} squares`);
    table[`${side}×${side}`] = { "with loading": first, playing, "its search": searching };
    await page.close();
  }
  printTable("From Run until a Python flood plays", table);
}
