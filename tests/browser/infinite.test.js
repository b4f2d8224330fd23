import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, settle, useBrowser } from "../support/browser.js";
import { drag, figure, line, note, read, sentence, stateOf, touch } from "../support/figure.js";
import { enter } from "../support/page.js";

const site = useBrowser();

/** The middle of the plane, and the pixels per square for a camera that spans 20. */
async function plane(page) {
  const { x, y, width, height } = await figure(page).locator("canvas").boundingBox();
  return { middle: [x + width / 2, y + height / 2 - 8], cell: width / 20 };
}

test("a typed point is solved, may be a power of ten, and fits its field at 360 px", async () => {
  const page = await site.open("#scene=infinite&from=1,2&to=7,9", PHONE);
  await enter(page, "Target x", "−10,000,000");
  assert.match(await sentence(page), /= 5,000,002 moves\. The formula gives 5,000,002\.$/);
  await enter(page, "Target x", "−10¹⁵");
  assert.equal(await stateOf(page, "to"), "-1000000000000000,9");
  const field = page.getByLabel("Target x");
  assert.equal(await field.evaluate((input) => input.scrollWidth - input.clientWidth), 0);
});

test("a coordinate past the limit is refused, and the points stay", async () => {
  const page = await site.open("#scene=infinite&from=1,2&to=7,9");
  await enter(page, "Start y", "1000000000000001");
  await page
    .getByText(
      "Start y must be a whole number from -1,000,000,000,000,000 to 1,000,000,000,000,000.",
    )
    .waitFor();
  assert.equal(await stateOf(page, "from"), "1,2");
});

test("near 10^15 each square is still its own, and a point drags by one", async () => {
  const far = "999999999999990,-999999999999990";
  const page = await site.open(`#scene=infinite&from=0,0&to=${far}&camera=${far},20`);
  const { middle, cell } = await plane(page);
  await page.mouse.move(middle[0] - 3 * cell, middle[1] - cell);
  await settle(page);
  assert.match(
    await note(page),
    /^\(999999999999987, −999999999999989\) · from the start: 666,666,666,666,660 moves/,
  );
  await drag(page, middle, [middle[0] + cell, middle[1]]);
  assert.equal(await stateOf(page, "to"), "999999999999991,-999999999999990");
});

test("the plane pans and zooms by mouse and by fingers", async () => {
  const link = "#scene=infinite&from=-30,0&to=30,0&camera=0,0,20";
  const camera = async (page) =>
    (await read(page, "state")).camera?.split(",").map(Number).map(Math.round);
  const page = await site.open(link);
  const { middle, cell } = await plane(page);
  await drag(page, middle, [middle[0] - 4 * cell, middle[1] + 2 * cell]);
  assert.deepEqual(await camera(page), [4, 2, 20]);
  await page.getByLabel("Zoom out").click();
  assert.deepEqual(await camera(page), [4, 2, 40]);
  await page.getByLabel("Fit the board").click();
  assert.equal(await camera(page), undefined);

  const phone = await site.open(link, PHONE);
  const [x, y] = (await plane(phone)).middle;
  await touch(phone, [line([x - 40, y], [x - 80, y]), line([x + 40, y], [x + 80, y])]);
  assert.equal((await camera(phone))[2], 10);
});
