// The SVG renderer and the canvas renderer, given the same shapes, draw nearly the same pixels.

import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { forWww } from "../../build/plugins.js";
import { useBrowser } from "../support/browser.js";
import { mount } from "../support/headless.js";

const site = useBrowser();

const SIZE = { width: 700, height: 500 };
/** Blocks of this many pixels a side are compared, so that edges may be smoothed differently. */
const BLOCK = 4;
/** Differences in a block's level, of 255. */
const LARGEST_MEAN = 1;
const LARGEST_WORST = 14;
/** Where squares are two pixels wide, an edge may fall on either of two rows of a block. */
const LARGEST_WORST_IN = { "a large field": 255 / BLOCK };

const PICTURES = {
  "split tiles and routes": "board=6x3&king=f2&knight=a1&walls=d3+c2-e2",
  "badges by square": "board=8&from=a1&to=h8&walls=a5&search=one-way&by=square&step=2",
  "a ruled field": "board=90x60&walls=scatter:20:1",
  "a large field": "board=300x200&walls=scatter:20:1",
  "the infinite board": "scene=infinite&from=1,2&to=40,17",
};

/** A bitmap's `put` cannot cross into the page, so its pixels do. */
function sendable(shape) {
  if (shape.kind === "group") return { ...shape, shapes: shape.shapes.map(sendable) };
  if (shape.kind !== "bitmap") return shape;
  const pixels = new Uint8ClampedArray(4 * shape.grid.width * shape.grid.height);
  pixels.set(shape.pixels());
  return { ...shape, pixels: Buffer.from(pixels).toString("base64") };
}

/** Runs in the page. Gives the worst block, the mean one, and the share of the picture that is not blank. */
async function compare({ json, svg, size, block }) {
  const shapes = JSON.parse(json, (_, value) => {
    if (value?.kind !== "bitmap") return value;
    const bytes = Uint8Array.from(atob(value.pixels), (sign) => sign.charCodeAt(0));
    return {
      ...value,
      put: (context) =>
        context.putImageData(new ImageData(Uint8ClampedArray.from(bytes), value.grid.width), 0, 0),
    };
  });
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const [drawn, written] = [
    (surface) => surface.draw(shapes),
    (surface) => surface.canvas.getContext("2d").drawImage(image, 0, 0),
  ].map((draw) => {
    const surface = new globalThis.renderer.Surface(document.createElement("canvas"), true);
    surface.reset(size, 1);
    surface.draw([{ kind: "rect", left: 0, top: 0, ...size, fill: 0xffffff }]);
    draw(surface);
    return surface.pixels();
  });
  const columns = size.width / block;
  const sums = new Float64Array((3 * drawn.length) / block ** 2);
  for (let pixel = 0; pixel < drawn.length; pixel++) {
    const x = pixel % size.width;
    const y = Math.floor(pixel / size.width);
    const blockIndex = Math.floor(y / block) * columns + Math.floor(x / block);
    for (let channel = 0; channel < 3; channel++) {
      const level = (pixels) => (pixels[pixel] >> (8 * channel)) & 255;
      sums[3 * blockIndex + channel] += (level(drawn) - level(written)) / block ** 2;
    }
  }
  const differences = sums.map(Math.abs);
  const worst = differences.reduce((most, each) => Math.max(most, each));
  const blockIndex = Math.floor(differences.indexOf(worst) / 3);
  return {
    worst,
    mean: differences.reduce((sum, each) => sum + each) / differences.length,
    at: [(blockIndex % columns) * block, Math.floor(blockIndex / columns) * block],
    covered: drawn.filter((pixel) => pixel !== 0xffffffff).length / drawn.length,
  };
}

test("an SVG looks like the canvas", async (t) => {
  const options = { entryPoints: ["www/render/canvas.ts"], format: "iife", globalName: "renderer" };
  const { outputFiles } = await build(forWww({ ...options, write: false }));
  const page = await site.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  const failures = [];
  for (const [name, attributes] of Object.entries(PICTURES)) {
    const figure = await mount(attributes, SIZE);
    const json = JSON.stringify(figure.shapes().map(sendable));
    const found = await page.evaluate(compare, {
      json,
      svg: figure.svg(),
      size: SIZE,
      block: BLOCK,
    });
    t.diagnostic(`${name}: ${JSON.stringify(found)}`);
    const alike =
      found.mean <= LARGEST_MEAN && found.worst <= (LARGEST_WORST_IN[name] ?? LARGEST_WORST);
    if (!alike || found.covered < 0.2) failures.push({ name, ...found });
  }
  assert.deepEqual(failures, []);
});
