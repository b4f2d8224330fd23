// The wasm in Chromium. Each table compares times from one run; a time is the best of its rounds.

import { launchChromium } from "../build/browsers.js";
import { files, listen } from "../build/serve.js";
import { root } from "../build/shell.js";
import { measureCheck } from "./check.js";
import { measureLongTexts } from "./long-texts.js";
import { measureOpening } from "./opening.js";
import { measurePage } from "./page.js";
import { measureSize } from "./size.js";
import { printTable } from "./table.js";
import { SHAPES } from "./texts.js";

const PAGE = `<!doctype html>
<script type="importmap">{ "imports": { "knightwave": "/dist/knightwave.js", "knightwave/element": "/dist/element.js" } }</script><body>`;

const LAYOUTS = ["open", "30% walls", "maze"];
const PIECES = ["knight", "king"];
const FLOODS = PIECES.flatMap((piece) => ["open", "30% walls"].map((layout) => [piece, layout]));

/**
 * @typedef {object} Table
 * @property {string} title
 * @property {string} module
 * @property {(string | number)[][]} rows
 * @property {number} rounds
 * @property {(times: Record<string, number>) => Record<string, number>} [ratios]
 */

/** @type {Record<string, Table>} */
export const TABLES = {
  flood: {
    title: "Flooding 1000×1000 and reading it, from solve to free",
    module: "flood",
    rows: [
      ...FLOODS,
      ...["open", "maze", "corridor"].map((layout) => ["four", layout]),
      ["king", "corridor"],
    ],
    rounds: 20,
    ratios: ({ plain, tuned: _, ...ours }) =>
      Object.fromEntries(Object.entries(ours).map(([name, time]) => [`× ${name}`, plain / time])),
  },
  others: {
    title: "Other floods of 1000×1000 with distances(), against the plain knight's queue",
    module: "flood",
    rows: [["eight lopsided moves"], ["horse"], ["1,000 starts"]],
    rounds: 20,
    ratios: ({ distances, into, plain }) => ({
      "× distances": plain / distances,
      "× into": plain / into,
    }),
  },
  graph: {
    title: "A million random edges, from the list to every distance",
    module: "graph",
    rows: ["strings", "numbers"].flatMap((names) =>
      [2_000, 200_000].map((nodes) => [names, nodes]),
    ),
    rounds: 5,
    ratios: ({ solve, plain }) => ({ "plain / solve": plain / solve }),
  },
  read: {
    title: "readGrid of 1000×1000, against JSON.parse of the same grid",
    module: "read",
    rows: SHAPES.map((shape) => [shape]),
    rounds: 20,
    ratios: ({ readGrid, parse }) => ({ "parse / readGrid": parse / readGrid }),
  },
  scale: {
    title: "Flooding 1000×1000 and 4096×4096",
    module: "flood",
    rows: FLOODS,
    rounds: 10,
    ratios: ({ small, large, parents }) => ({
      "per square": large / small / 4.096 ** 2,
      "parents / flood": parents / large,
    }),
  },
  drag: {
    title: "Moving a piece on 1000×1000: solve and repaint",
    module: "element",
    rows: [
      ...LAYOUTS.map((layout) => ["rescue", layout]),
      ...["horse", "lopsided moves", "1,000 starts", "escape"].map((problem) => [problem, "open"]),
    ],
    rounds: 30,
    ratios: ({ move, plain }) => ({ "move / plain": move / plain }),
  },
  view: {
    title: "Redrawing the element on 1000×1000 (small) and 4096×4096 (large)",
    module: "element",
    rows: LAYOUTS.flatMap((layout) =>
      ["seek", "pan", "zoom", "numbers"].map((action) => [layout, action]),
    ),
    rounds: 20,
    ratios: ({ small, large }) => ({ "large / small": large / small }),
  },
  paint: {
    title: "A rescue: solving 1000×1000, and painting 1000×1000 (small) and 4096×4096 (large)",
    module: "figure",
    rows: LAYOUTS.map((layout) => [layout]),
    rounds: 20,
  },
  plane: { title: "Painting the infinite board", module: "figure", rows: [[]], rounds: 20 },
  walls: {
    title: "Making and packing walls",
    module: "figure",
    rows: ["one stroke", "30% walls", "maze"].flatMap((layout) => [
      [layout, 1000],
      [layout, 4096],
    ]),
    rounds: 3,
  },
};

/** @param {string[]} names the tables to print */
export async function measureInBrowser(names) {
  const serve = files(root);
  const server = await listen((request, response) => {
    // An isolated page has a clock of 5 µs, and not 100.
    response.setHeader("cross-origin-opener-policy", "same-origin");
    response.setHeader("cross-origin-embedder-policy", "require-corp");
    if (request.url === "/") response.setHeader("content-type", "text/html").end(PAGE);
    else serve(request, response);
  });
  const browser = await launchChromium();
  try {
    console.log(`Chromium ${browser.version()}`);
    const page = await browser.newPage();
    await page.goto(server.address);
    if (names.includes("size")) await measureSize(browser, server.address);
    if (names.includes("opening")) await measureOpening(browser, server.address);
    if (names.includes("check")) await measureCheck(browser, server.address);
    if (names.includes("page")) {
      await measurePage(browser, server.address);
      await measureLongTexts(browser, server.address);
    }
    for (const name of names.filter((name) => name in TABLES)) {
      const { title, module, rows, rounds, ratios } = TABLES[name];
      /** @type {Record<string, Record<string, number>>} */
      const table = {};
      for (const row of rows) {
        const times = await page.evaluate(
          async ({ url, name, values }) => (await import(url))[name](...values),
          { url: `/benches/${module}.js`, name, values: [...row, rounds] },
        );
        table[row.join(", ")] = { ...times, ...ratios?.(times) };
      }
      printTable(title, table);
    }
  } finally {
    await browser.close();
    server.close();
  }
}
