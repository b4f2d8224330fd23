// Driving the Share dialog, and reading what it hands out.

import { readFile } from "node:fs/promises";
import { GifReader } from "omggif";
import { openMenu } from "./page.js";

export const dialog = (page) => page.getByRole("dialog");
export const pressInDialog = (page, name) =>
  dialog(page).getByRole("button", { name, exact: true }).click();
export const snippet = (page) => dialog(page).locator("textarea").inputValue();

/** Opens the dialog if need be, on one of its tabs. */
export async function share(page, tab = "Link") {
  if (!(await dialog(page).count())) {
    await openMenu(page);
    await page.locator("header .share").click();
  }
  await dialog(page).getByRole("tab", { name: tab }).click();
}

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), pressInDialog(page, button)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** Each frame as a viewer shows it, with the share of its pixels that it stores. */
export function* gifFrames(bytes) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const data = new Uint8Array(width * height * 4);
  for (let frame = 0; frame < reader.numFrames(); frame++) {
    const own = new Uint8Array(data.length);
    reader.decodeAndBlitFrameRGBA(frame, own);
    reader.decodeAndBlitFrameRGBA(frame, data);
    const stored = new Uint32Array(own.buffer).filter(Boolean).length / (width * height);
    const { delay, disposal } = reader.frameInfo(frame);
    yield { width, height, data: data.slice(), stored, seconds: delay / 100, disposal };
  }
}

/** How many pixels have exactly this `0xRRGGBB` colour. */
export function count({ data }, colour) {
  let found = 0;
  for (let at = 0; at < data.length; at += 4)
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === colour) found++;
  return found;
}
