import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, settle, useBrowser } from "../support/browser.js";
import {
  colourAt,
  drag,
  figure,
  line,
  read,
  retag,
  rows,
  squares,
  stateOf,
  touch,
} from "../support/figure.js";
import { enter, keys, press, reload, unfold } from "../support/page.js";

const site = useBrowser();
const SMALL = "#board=6x3&king=a1&knight=f3";

test("walls are painted and erased, and each stroke is one undo", async () => {
  const page = await site.open(SMALL);
  const at = await squares(page);
  await press(page, "Draw");
  await drag(page, at("a2"), at("f2"));
  assert.deepEqual(await rows(page), [".....N", "######", "K....."]);
  assert.equal(await colourAt(page, at("b2", 0.3, -0.3)), "dark");
  await press(page, "Erase");
  await drag(page, at("c2"), at("d2"));
  assert.deepEqual(await rows(page), [".....N", "##..##", "K....."]);
  await keys(page, "Control+z");
  assert.equal((await rows(page))[1], "######");
  await press(page, "Undo");
  assert.equal((await rows(page))[1], "......");
  await press(page, "Redo");
  assert.equal((await rows(page))[1], "######");
});

test("a stroke that leaves the board ends cleanly", async () => {
  const page = await site.open(`${SMALL}&tool=wall`);
  const at = await squares(page);
  await drag(page, at("c2"), [at("c2")[0], 2]);
  await page.mouse.move(...at("e1"));
  await settle(page);
  assert.deepEqual(await rows(page), ["..#..N", "..#...", "K....."]);
});

test("a click lands on the square under it at a pixel ratio of 1.25", async () => {
  const page = await site.postFigure(
    `board="7x3" king="a3" knight="b3" tool="wall" step="0" style="width: 1000px; --kw-board-height: 600px"`,
    { deviceScaleFactor: 1.25 },
  );
  const at = await squares(page);
  for (const [square, dx, dy] of [
    ["a1", -0.46, -0.46],
    ["g1", 0.46, 0.46],
    ["d2", 0.46, -0.46],
    ["g3", -0.46, 0.46],
  ]) {
    await page.mouse.click(...at(square, dx, dy));
    await settle(page);
  }
  assert.deepEqual(await rows(page), ["KN....#", "...#...", "#.....#"]);
});

test("with Draw on, a swipe draws and does not scroll", async () => {
  const page = await site.open("#board=8&king=a1&knight=h8", PHONE);
  await page.getByRole("button", { name: "Draw" }).tap();
  await page.evaluate(() => scrollTo(0, 0));
  const at = await squares(page);
  await touch(page, [line(at("d2"), at("d7"))]);
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.equal((await rows(page)).map((row) => row[3]).join(""), ".######.");
});

test("the keyboard paints too", async () => {
  const page = await site.open(`${SMALL}&tool=wall`);
  await figure(page).locator("canvas").focus();
  await keys(page, "Enter", "ArrowRight", "Enter", "ArrowUp", "Enter");
  assert.deepEqual(await rows(page), [".....N", ".#....", "K#...."]);
});

test("mazes and scatters follow their seed, which its field shows after a reload, and clear away", async () => {
  const page = await site.open("#board=21x11&king=b2&knight=t10");
  await unfold(page, "size");
  await press(page, "Maze");
  const first = await rows(page);
  assert.match(first[1], /^(.#){10}.$/);
  await press(page, "Maze");
  assert.equal(await page.getByLabel("Seed").inputValue(), "2");
  assert.notDeepEqual(await rows(page), first);
  await enter(page, "Seed", "1");
  await page.waitForURL(/maze:1/);
  const walls = (drawn) => drawn.join("").replace(/[KN]/g, ".");
  assert.equal(walls(await rows(page)), walls(first));
  assert.equal(await page.getByLabel("Scatter %").count(), 0);
  await press(page, "Scatter");
  const count = walls(await rows(page)).replaceAll(".", "").length;
  assert.ok(count > 35 && count < 80, `${count} walls`);
  await enter(page, "Seed", "42");
  await enter(page, "Scatter %", "10");
  await reload(page);
  await unfold(page, "size");
  assert.equal(await stateOf(page, "walls"), "scatter:10:42");
  assert.equal(await page.getByLabel("Seed").inputValue(), "42");
  await press(page, "No walls");
  assert.doesNotMatch(walls(await rows(page)), /#/);
});

test("resizing keeps the walls that fit, and Ctrl+Z in the field brings back the rest", async () => {
  const page = await site.open(`${SMALL}&walls=b2-e2`);
  await unfold(page, "size");
  await enter(page, "Width", "3");
  assert.deepEqual(await rows(page), ["..N", ".##", "K.."]);
  await keys(page, "Control+z");
  assert.deepEqual(await rows(page), [".....N", ".####.", "K....."]);
  assert.equal(await page.getByLabel("Width").inputValue(), "6");
});

test("a big board zooms to its numbers, pans, and fits again", async () => {
  const page = await site.open("#scene=path&board=1000&from=500,500&step=3");
  const camera = async () => (await read(page, "state")).camera?.split(",").map(Number);
  const middle = (await squares(page))([500, 500]);
  await page.mouse.move(...middle);
  await page.mouse.wheel(0, -100);
  await settle(page);
  assert.equal(await camera(), undefined);
  await page.keyboard.down("Control");
  for (let notch = 0; notch < 9; notch++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await settle(page);
  const [x, y, span] = await camera();
  assert.ok(Math.hypot(x - 500, y - 500) < 4 && span < 40, `${[x, y, span]}`);
  await drag(page, [100, 120], [300, 120]);
  assert.ok((await camera())[0] < x - 4);
  await page.getByLabel("Fit the board").click();
  assert.equal(await camera(), undefined);
});

test("tiny and thin boards stay visible", async () => {
  const page = await site.open("#scene=path");
  for (const size of ["1x1", "1x30", "2x30", "4096x2", "1x4096"]) {
    await retag(page, `scene=path&piece=king&board=${size}`);
    const { box } = await squares(page);
    assert.ok(Math.min(box.right - box.left, box.bottom - box.top) >= 10, size);
    assert.equal((await read(page, "outcome")).status, "found");
  }
});

test("painted mud and its cost change the cheapest route, and Undo outlasts a reload", async () => {
  const page = await site.open("#scene=path&board=5x3&from=a2&to=e2&piece=0,1&search=dijkstra");
  const shown = async () => [await rows(page), (await read(page, "outcome")).cost];
  const muddy = [".....", "S.~.T", "..~.."];
  await page.getByText("Mud", { exact: true }).click();
  const at = await squares(page);
  await drag(page, at("c1"), at("c2"));
  assert.deepEqual(await shown(), [muddy, 6]);
  await unfold(page, "size");
  await enter(page, "Mud cost", "2");
  await page.waitForURL(/mud-cost=2/);
  await reload(page);
  assert.deepEqual(await shown(), [muddy, 5]);
  await keys(page, "Control+z");
  assert.deepEqual(await shown(), [muddy, 6]);
});
