// Large texts such as people bring: a grid in three shapes, and a contest's files.

import { dice } from "./dice.js";

/** @type {Record<string, (rows: number[][]) => string>} */
const WRITERS = {
  characters: (rows) => rows.map((row) => row.map((cell) => ".#"[cell]).join("")).join("\n"),
  CSV: (rows) => rows.join("\n"),
  JSON: (rows) => JSON.stringify(rows),
  "JSON with spaces": (rows) => JSON.stringify(rows).replaceAll(",", ", "),
  "JSON of strings": (rows) => JSON.stringify(rows.map((row) => row.map(String))),
};

export const SHAPES = Object.keys(WRITERS);

/**
 * A square grid with 30% walls, and none in its top left corner.
 * @param {string} shape
 * @param {number} side
 */
export function gridText(shape, side) {
  const roll = dice(1);
  /** @type {(y: number) => number[]} */
  const row = (y) => Array.from({ length: side }, (_, x) => Number(roll() < 0.3 && x + y > 8));
  return WRITERS[shape](Array.from({ length: side }, (_, y) => row(y)));
}

/**
 * Cases of the rescue format, and an output that is wrong on most of them.
 * @param {number} count
 */
export function judgeTexts(count) {
  const cases = Array.from({ length: count }, (_, index) => `8 8 9\n1 1\n${1 + (index % 8)} 8\n`);
  const answers = cases.map((_, index) => `Case #${index + 1}:\n${index % 5}\n`);
  return { input: `${count}\n${cases.join("")}`, output: answers.join("") };
}
