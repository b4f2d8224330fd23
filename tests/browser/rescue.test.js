// Playing, stepping, colours and dragging, on the rescue.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, STILL, settle, useBrowser } from "../support/browser.js";
import {
  colourAt,
  counter,
  figure,
  line,
  note,
  read,
  sentence,
  squares,
  stateOf,
  touch,
} from "../support/figure.js";
import { enter, keys, pageWidth, unfold } from "../support/page.js";

const site = useBrowser();
const CHESS = "#scene=rescue&board=8&king=a1&knight=h8";
const TOUCHING = "#board=6x3&king=f2&knight=a1&walls=d3+c2-e2";

test("the page opens on a rescue and plays it to the meeting", async () => {
  const page = await site.open();
  assert.equal(await read(page, "playing"), true);
  await figure(page).getByLabel("Speed").selectOption("4");
  await figure(page)
    .locator(".sentence")
    .getByText("They meet on (13, 7) after 10 moves.")
    .waitFor();
  assert.match(await sentence(page), /No meeting is sooner/);
  assert.equal(await read(page, "playing"), false);
});

test("everything fits a projector and a phone", async () => {
  for (const options of [{}, PHONE]) {
    const page = await site.newPage(options);
    for (const scene of ["rescue", "path", "infinite"]) {
      await site.load(page, `#scene=${scene}`);
      const { width, height } = page.viewportSize();
      assert.equal(await pageWidth(page), width);
      if (options === PHONE) continue;
      for (const part of [figure(page), page.locator("#sidebar")]) {
        const box = await part.boundingBox();
        assert.ok(box.y + box.height <= height, `${scene}: ${part}`);
      }
    }
  }
});

test("the canvas has one pixel per device pixel", async () => {
  const page = await site.open(CHESS, { deviceScaleFactor: 2 });
  assert.equal(
    await figure(page)
      .locator("canvas")
      .evaluate((canvas) => canvas.width / canvas.clientWidth),
    2,
  );
});

test("buttons, the timeline and keys all step", async () => {
  const page = await site.open(`${CHESS}&step=0`);
  await page.getByLabel("Step forward").click();
  assert.equal(await sentence(page), "Move 1: the king reaches 3 new squares and the knight 2.");
  await page.keyboard.press("ArrowRight");
  assert.equal(await counter(page), "Move 2 of 3");
  await page.getByLabel("Step back").click();
  assert.equal(await counter(page), "Move 1 of 3");
  await page.keyboard.press("End");
  assert.equal(await counter(page), "Move 3 of 3");
  const slider = page.getByLabel("Timeline");
  const { width, height } = await slider.boundingBox();
  await slider.click({ position: { x: width / 3, y: height / 2 } });
  assert.equal(await counter(page), "Move 1 of 3");
  assert.equal(await read(page, "step"), 1);
  await page.keyboard.press("End");
  assert.equal(await read(page, "step"), 6);
  await slider.click({ position: { x: width - 2, y: height / 2 } });
  assert.equal(await read(page, "step"), 3);
  await page.keyboard.press("Home");
  await page.keyboard.press("Space");
  await page.getByLabel("Pause").click();
  assert.equal(await read(page, "playing"), false);
});

test("a finger steps and scrubs", async () => {
  const page = await site.open(`${CHESS}&step=0`, PHONE);
  await page.getByLabel("Step forward").tap();
  assert.equal(await read(page, "step"), 1);
  const { x, y, width, height } = await page.getByLabel("Timeline").boundingBox();
  await touch(page, [line([x + width / 3, y + height / 2], [x + width - 2, y + height / 2])]);
  assert.equal(await read(page, "step"), 3);
});

test("the waves are amber and blue, and the meeting magenta", async () => {
  const page = await site.open("#scene=rescue");
  const at = await squares(page);
  const colours = [];
  for (const square of ["b2", "y2", "j9", "j3", "b14"])
    colours.push(await colourAt(page, at(square, 0.25, 0.3)));
  assert.deepEqual(colours, ["amber", "blue", "magenta", "dark", "blank"]);
});

test("a square that both have reached shows both", async () => {
  const page = await site.open(`${TOUCHING}&step=3`);
  assert.match(
    await sentence(page),
    /waves overlap, but wherever they do, one piece comes a move too early/,
  );
  const at = await squares(page);
  assert.equal(await colourAt(page, at("c1", -0.4, 0.1)), "amber");
  assert.equal(await colourAt(page, at("c1", 0.4, -0.1)), "blue");
});

test("exactly now leaves out the knight's other colour", async () => {
  const page = await site.open(`${CHESS}&step=2`);
  await unfold(page, "view");
  const g6 = (await squares(page))("g6", 0.25, 0.3);
  assert.equal(await colourAt(page, g6), "blue");
  await page.getByRole("button", { name: "Exactly now" }).click();
  await settle(page);
  assert.equal(await colourAt(page, g6), "blank");
});

test("the search follows a piece while it is dragged", async () => {
  const page = await site.open(CHESS);
  const at = await squares(page);
  await page.mouse.move(...at("h8", 0.3, -0.3));
  await page.mouse.down();
  await page.mouse.move(...at("c3", 0.3, -0.3), { steps: 4 });
  await settle(page);
  assert.match(await sentence(page), /^Move 1: both can stand on/);
  await page.mouse.up();
  await settle(page);
  assert.equal(await figure(page).getAttribute("knight"), "c3");
});

test("a finger drags a piece, and a cancelled drag puts it back", async () => {
  const page = await site.open(CHESS, PHONE);
  const at = await squares(page);
  await touch(page, [line(at("a1"), at("d5"))]);
  assert.equal(await stateOf(page, "king"), "d5");
  await touch(page, [line(at("d5"), at("g2"))], "touchCancel");
  assert.equal(await stateOf(page, "king"), "d5");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a piece moves by two taps, and by keys", async () => {
  const page = await site.open(CHESS, PHONE);
  const at = await squares(page);
  await page.touchscreen.tap(...at("h8"));
  await page.touchscreen.tap(...at("e6"));
  await settle(page);
  assert.equal(await stateOf(page, "knight"), "e6");

  const desk = await site.open(CHESS);
  await figure(desk).locator("canvas").focus();
  await keys(desk, "Enter", "Enter", "ArrowUp", "ArrowUp", "ArrowRight", "Enter");
  assert.equal(await stateOf(desk, "king"), "b3");
});

test("the size and the deadline change the answer", async () => {
  const page = await site.open(CHESS);
  await unfold(page, "size");
  await enter(page, "Deadline", "1");
  assert.match(await sentence(page), /That is 2 moves too late: the deadline was move 1\.$/);
  await enter(page, "Width", "3");
  assert.equal(await stateOf(page, "knight"), "c8");
  await enter(page, "Height", "5000");
  await page.getByText("Height must be a whole number from 1 to 4,096.").waitFor();
  await enter(page, "Deadline", "2.5");
  await page.getByText("Deadline must be a whole number from 0 to").waitFor();
  assert.equal(await stateOf(page, "board"), "3x8");
});

test("pointing at a square tells its distances, routes and first shared move", async () => {
  const page = await site.open(CHESS);
  await page.mouse.move(...(await squares(page))("b3"));
  await settle(page);
  assert.match(
    await note(page),
    /^b3 · king: 2 moves · knight: 5 moves · both can first be here after 5 moves\s+a1 a2 b3 · h8( \w\d){4} b3$/,
  );
});

test("with reduced motion nothing starts by itself", async () => {
  const page = await site.open("", STILL);
  assert.deepEqual([await read(page, "playing"), await read(page, "step")], [false, 10]);
});
