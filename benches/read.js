// Reading a grid, against `JSON.parse` of the same grid.

import { init, readGrid } from "knightwave";
import { race } from "./race.js";
import { gridText } from "./texts.js";

const SIDE = 1000;

/**
 * @param {string} shape
 * @param {number} rounds
 */
export async function read(shape, rounds) {
  await init();
  const text = gridText(shape, SIDE);
  const json = shape.startsWith("JSON") ? text : gridText("JSON", SIDE);
  /** @type {(number | string)[]} */
  const cells = JSON.parse(json).reverse().flat();
  const { walls } = readGrid(text);
  if (cells.some((cell, index) => Number(cell) !== walls[index]))
    throw new Error("the contenders disagree");
  return race({ readGrid: () => readGrid(text), parse: () => JSON.parse(json) }, rounds);
}
