// Reading and driving the first figure on a page, as a user sees it.

import { PNG } from "pngjs";
import { settle } from "./browser.js";
import { squareOf } from "./oracle.js";

export const figure = (page) => page.locator("knight-wave").first();
export const read = (page, property) =>
  figure(page).evaluate((element, name) => element[name], property);
export const stateOf = async (page, name) => (await read(page, "state"))[name];

/** The rows of the text board, from the top. */
export const rows = (page) =>
  figure(page).evaluate((element) => element.writeBoard().trim().split("\n"));

const textOf = async (page, selector) =>
  (await figure(page).locator(selector).innerText()).replaceAll("\u00a0", " ").trim();
export const sentence = (page) => textOf(page, ".sentence");
export const note = (page) => textOf(page, ".note");
export const feedback = (page) => textOf(page, ".feedback");
export const counter = (page) => textOf(page, ".counter");
export const spoken = (page) => figure(page).locator(".spoken").textContent();

export const styleOf = (page, selector, property) =>
  figure(page)
    .locator(selector)
    .first()
    .evaluate((part, name) => getComputedStyle(part)[name], property);

export const edit = (page, changes) =>
  figure(page).evaluate((element, given) => element.edit(given), changes);

export async function seek(page, step) {
  await figure(page).evaluate((element, to) => {
    element.step = to;
  }, step);
  await settle(page);
}

/** Gives the figure these attributes and no others, which is much faster than a new page. */
export async function retag(page, query) {
  await figure(page).evaluate(async (element, text) => {
    for (const name of element.constructor.observedAttributes) element.removeAttribute(name);
    for (const pair of new URLSearchParams(text)) element.setAttribute(...pair);
    await element.ready;
  }, query);
  await settle(page);
}

/**
 * Maps squares (`"c6"` or `[2, 5]`) to page positions, for a whole board in one pane. It finds the
 * board by its opaque pixels, and so owes nothing to the figure's own geometry.
 */
export async function squares(page) {
  const canvas = figure(page).locator("canvas").first();
  await canvas.scrollIntoViewIfNeeded();
  await settle(page);
  const [columnCount, rowCount] = (await stateOf(page, "board")).split("x").map(Number);
  const box = await canvas.evaluate((element) => {
    const { width, height } = element;
    const { data } = element.getContext("2d").getImageData(0, 0, width, height);
    const across = new Array(width).fill(0);
    const down = new Array(height).fill(0);
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (data[pixel * 4 + 3] < 255) continue;
      across[pixel % width]++;
      down[Math.floor(pixel / width)]++;
    }
    const extent = (counts) => {
      const solid = Math.max(...counts) * 0.7;
      return [
        counts.findIndex((count) => count > solid),
        counts.findLastIndex((count) => count > solid) + 1,
      ];
    };
    const frame = element.getBoundingClientRect();
    const [left, right] = extent(across).map((x) => frame.left + (x * frame.width) / width);
    const [top, bottom] = extent(down).map((y) => frame.top + (y * frame.height) / height);
    return { left, right, top, bottom };
  });
  const cellWidth = (box.right - box.left) / columnCount;
  const cellHeight = (box.bottom - box.top) / rowCount;
  const at = (square, dx = 0, dy = 0) => {
    const [x, y] = squareOf(square);
    return [box.left + (x + 0.5 + dx) * cellWidth, box.bottom - (y + 0.5 + dy) * cellHeight];
  };
  return Object.assign(at, { box });
}

/** The colour on screen at a page position, as a word. */
export async function colourAt(page, [x, y]) {
  const [red, green, blue] = PNG.sync.read(
    await page.screenshot({ clip: { x, y, width: 1, height: 1 } }),
  ).data;
  if (red > green + 60 && blue > green + 30) return "magenta";
  if (red > green + 120) return "red";
  if (red > blue + 20) return "amber";
  if (red < 90 && blue < 110) return "dark";
  return blue > red + 15 ? "blue" : "blank";
}

export async function drag(page, from, ...stops) {
  await page.mouse.move(...from);
  await page.mouse.down();
  for (const stop of stops) await page.mouse.move(...stop, { steps: 2 });
  await page.mouse.up();
  await settle(page);
}

/** Real touches: each argument is one finger's path, and all paths are equally long. */
export async function touch(page, paths, ending = "touchEnd") {
  const client = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    client.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const moment of paths[0].keys()) {
    const fingers = paths.map((path, id) => ({ id, x: path[moment][0], y: path[moment][1] }));
    await send(moment ? "touchMove" : "touchStart", fingers);
  }
  await send(ending, []);
  await settle(page);
}

/** Evenly spaced points from one position to another. */
export const line = ([x0, y0], [x1, y1], count = 8) =>
  Array.from({ length: count + 1 }, (_, i) => [
    x0 + ((x1 - x0) * i) / count,
    y0 + ((y1 - y0) * i) / count,
  ]);

export async function tap(page, ...names) {
  const at = await squares(page);
  for (const name of names) await page.mouse.click(...at(name));
  await settle(page);
}

/** Each string that the figure writes on its canvas at this step, with its position on the page. */
export const canvasTexts = (page) =>
  figure(page).evaluate((element) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const context = canvas.getContext("2d");
    const frame = canvas.getBoundingClientRect();
    const written = [];
    context.fillText = (text, x, y) => {
      const at = context.getTransform().transformPoint({ x, y });
      const scale = frame.width / canvas.width;
      written.push({ text, at: [frame.left + at.x * scale, frame.top + at.y * scale] });
    };
    const { step } = element;
    element.step = step;
    delete context.fillText;
    element.step = step;
    return written;
  });
