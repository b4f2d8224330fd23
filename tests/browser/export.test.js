// Images are read back with pngjs and omggif, which share no code with the encoders.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { useBrowser } from "../support/browser.js";
import { figure } from "../support/figure.js";
import { count, dialog, download, gifFrames, pressInDialog, share } from "../support/share.js";

const site = useBrowser();

const KING = 0xff8800;
const KNIGHT = 0x0066ff;
const MEETING = 0xcc0099;
const WALL = 0x334455;
const COLOURS = "--kw-king:#f80; --kw-knight:#06f; --kw-meeting:#c09; --kw-wall:#345";
const SMALL = `<knight-wave style="${COLOURS}" board="8" king="a1" knight="h8" walls="a8" step="1"></knight-wave>`;

/** `meddle` runs in the page, once the export is under way. */
async function exported(page, format, meddle) {
  const address = await figure(page).evaluate(
    async (element, [kind, action]) => {
      let meddling = new Function(`return ${action}`)();
      const onProgress = () => {
        meddling?.(element);
        meddling = undefined;
      };
      const reader = new FileReader();
      reader.readAsDataURL(await element.exportImage(kind, { onProgress }));
      if (meddling) throw new Error("the export ended before it could be meddled with");
      await new Promise((done) => reader.addEventListener("load", done));
      return reader.result;
    },
    [format, String(meddle)],
  );
  assert.ok(address.startsWith(`data:image/${format};`));
  return Buffer.from(address.split(",")[1], "base64");
}

/** The mean difference per channel between a frame and a PNG of twice its density. */
function distance(frame, png) {
  let sum = 0;
  const width = frame.width;
  const height = Math.min(frame.height, png.height >> 1);
  for (let at = 0; at < width * height; at++) {
    const corner = (Math.floor(at / width) * png.width + (at % width)) * 8;
    for (let channel = 0; channel < 3; channel++) {
      const four = [0, 4, png.width * 4, png.width * 4 + 4];
      const mean = four.reduce((total, step) => total + png.data[corner + step + channel], 0) / 4;
      sum += Math.abs(mean - frame.data[at * 4 + channel]);
    }
  }
  return sum / (width * height * 3);
}

test("a PNG shows this step, in the figure's colours, with pieces and a caption", async () => {
  const page = await site.post(SMALL);
  const png = PNG.sync.read(await exported(page, "png"));
  // The one wall gives a square's area. Tiles lose a little to gaps, corners and numbers.
  const squares = (colour) => Math.round(count(png, colour) / count(png, WALL) / 0.85);
  assert.deepEqual([KING, KNIGHT, MEETING].map(squares), [3, 2, 0]);
  assert.ok(count(png, 0xffffff) > count(png, WALL) / 2, "the pieces' white discs");
  const caption = { data: png.data.subarray(-png.width * 4 * 100) };
  assert.ok(count(caption, 0x1d2230) > 500, "the caption's ink");
});

test("the default GIF is under 900 kB, and its frames match the page's steps", async () => {
  const page = await site.open("#scene=rescue");
  await share(page, "Image");
  const png = PNG.sync.read((await download(page, "PNG of this step")).bytes);
  const { name, bytes } = await download(page, "GIF of the run");
  assert.equal(name, "knightwave-rescue.gif");
  assert.ok(bytes.length < 900_000, `${bytes.length} bytes`);
  await dialog(page)
    .getByText(/^Saved knightwave-rescue.gif \(\d+ kB\)/)
    .waitFor();

  const [first, ...later] = gifFrames(bytes);
  assert.equal(first.stored, 1);
  assert.ok(later.every(({ disposal }) => disposal === 1));
  assert.ok(later.reduce((sum, { stored }) => sum + stored, 0) < 0.1 * later.length);
  const [opening, answer, ending] = [first, ...later].filter(({ seconds }) => seconds > 0.9);
  assert.ok(distance(answer, png) < 4, `${distance(answer, png)}`);
  assert.ok(distance(opening, png) > 8 && distance(ending, png) > 8);
  const steps = await figure(page).evaluate((element) => element.steps);
  assert.ok(later.length > 4 * steps, "squares travel between the steps");
});

test("a long run is sampled, and still ends on its last step", async () => {
  const page = await site.postFigure(
    `scene="path" board="201x61" walls="maze:1" piece="0,1" from="0,0" to="200,60" step="99999"`,
  );
  assert.ok((await figure(page).evaluate(({ steps }) => steps)) > 1000);
  const frames = [...gifFrames(await exported(page, "gif"))];
  assert.ok(frames.length <= 121, `${frames.length} frames`);
  assert.ok(frames.reduce((sum, { seconds }) => sum + seconds, 0) < 30);
  const png = PNG.sync.read(await exported(page, "png"));
  const distances = frames.slice(-5).map((frame) => distance(frame, png));
  assert.equal(Math.min(...distances), distances.at(-1));
});

test("a GIF shows its progress and can be cancelled", async () => {
  const page = await site.open("#scene=path&board=1000&walls=maze:1&piece=0,1");
  let downloads = 0;
  page.on("download", () => downloads++);
  await share(page, "Image");
  await pressInDialog(page, "GIF of the run");
  await page.waitForFunction(() => document.querySelector("#share progress").value > 0);
  await pressInDialog(page, "Cancel");
  await dialog(page).getByText("Cancelled.").waitFor();
  await download(page, "PNG of this step");
  assert.equal(downloads, 1);
});

test("editing or removing the figure does not disturb an export", async () => {
  const page = await site.post(SMALL);
  const calm = await exported(page, "gif");
  assert.ok(calm.equals(await exported(page, "gif", (element) => element.edit({ board: "20" }))));
  const other = await site.post(SMALL);
  assert.ok(calm.equals(await exported(other, "gif", (element) => element.remove())));
});

test("an export that cannot be made says why", async () => {
  const page = await site.post(SMALL);
  const refusals = await figure(page).evaluate(async (element) => {
    const refusal = (...options) => element.exportImage(...options).catch(({ message }) => message);
    const messages = [await refusal("jpeg")];
    messages.push(await refusal("gif", { signal: AbortSignal.abort(new Error("stop")) }));
    element.setAttribute("board", "big");
    messages.push(await refusal("png"));
    return [
      ...messages,
      await document.createElement("knight-wave").exportImage("png").catch(String),
    ];
  });
  assert.deepEqual(refusals, [
    'format must be "png", "gif" or "svg", not jpeg',
    "stop",
    'board="big" must be a size such as 24x15 or 8',
    "Error: no figure is on the page",
  ]);
});
