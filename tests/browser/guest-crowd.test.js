// A post of a hundred figures holds pixels only for those near the view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";

const site = useBrowser();

const CROWD = `<knight-wave board="30x16" walls="scatter:20:3" step="4" camera="12,8,18"></knight-wave>`;

const openCrowd = async () => {
  const page = await site.post(CROWD.repeat(100));
  await page.waitForFunction(() => [...document.body.children].every(({ outcome }) => outcome));
  return page;
};

const canvasesHeld = (page) =>
  page.locator("canvas").evaluateAll((all) => all.filter(({ width }) => width > 0).length);

const pictureOf = (figure) => figure.locator("canvas").evaluate((canvas) => canvas.toDataURL());

async function scrollTo(page, figure) {
  await figure.evaluate((element) => element.scrollIntoView());
  await page.waitForFunction(
    (element) => element.shadowRoot.querySelector("canvas").width > 0,
    await figure.elementHandle(),
  );
}

test("at most fifteen hold a canvas, and one that comes back is as it was", async () => {
  const page = await openCrowd();
  const figures = page.locator("knight-wave");
  const first = page.locator("knight-wave").first();
  await first.evaluate((figure) => figure.edit({ king: "c3" }));
  await first.evaluate((figure) => Object.assign(figure, { step: 2 }).ready);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const look = async () => [await pictureOf(first), await first.evaluate(({ state }) => state)];
  const before = await look();
  for (let index = 9; index < 100; index += 10) {
    await scrollTo(page, figures.nth(index));
    assert.ok((await canvasesHeld(page)) <= 15);
  }
  assert.equal(await first.locator("canvas").evaluate(({ width }) => width), 0);
  // Long enough for its search to be freed too.
  await page.waitForTimeout(400);
  await scrollTo(page, first);
  assert.deepEqual(await look(), before);
});

test("all of them are drawn for a script's print(), and free their canvases afterwards", async () => {
  const page = await openCrowd();
  await page.waitForTimeout(400);
  const drawn = await page.evaluate(() => {
    // As in `print()`, no microtask runs between the event and the layout of the pages.
    dispatchEvent(new Event("beforeprint"));
    const pictures = [...document.body.children].map(({ shadowRoot }) =>
      shadowRoot.querySelector("canvas").toDataURL(),
    );
    dispatchEvent(new Event("afterprint"));
    return [new Set(pictures).size, pictures.at(-1).length > 10_000];
  });
  assert.deepEqual(drawn, [1, true]);
  assert.ok((await canvasesHeld(page)) <= 15);
});

test("a dark post's figures print dark words on white, and turn dark again", async () => {
  const style = "<style>body { color: #eee; background: #111 }</style>";
  const page = await site.post(
    `${style}<knight-wave></knight-wave><knight-wave theme="dark"></knight-wave>`,
  );
  const dark = page.locator(".figure.dark");
  await dark.nth(1).waitFor();
  await page.emulateMedia({ media: "print" });
  await dark.first().waitFor({ state: "detached" });
  const colours = await page
    .locator(".figure")
    .evaluateAll((all) =>
      all.map((each) => [getComputedStyle(each).color, getComputedStyle(each).backgroundColor]),
    );
  assert.deepEqual(colours, Array(2).fill(["rgb(29, 34, 48)", "rgb(255, 255, 255)"]));
  await page.emulateMedia({ media: "screen" });
  await dark.nth(1).waitFor();
});
