import assert from "node:assert/strict";
import { test } from "node:test";
import { STILL, settle, useBrowser } from "../support/browser.js";
import { figure, read, sentence, stateOf } from "../support/figure.js";
import { reload } from "../support/page.js";

const site = useBrowser();

const FIGURE = `<knight-wave id="one" board="8" king="a1" knight="h8" walls="d4" autoplay></knight-wave>`;
const link = (text, fragment) => `<a href="#${fragment.replaceAll("&", "&amp;")}">${text}</a> `;

async function click(page, name) {
  await page.getByRole("link", { name }).click();
  await settle(page);
}

test("a link sets the step of its own figure, every time, and adds no history", async () => {
  const other = `<knight-wave id="two" board="8" step="1"></knight-wave>`;
  const page = await site.post(link("two moves", "figure=one&step=2") + FIGURE + other);
  const entries = await page.evaluate(() => history.length);
  for (let round = 0; round < 2; round++) {
    await click(page, "two moves");
    assert.match(await sentence(page), /^Move 2:/);
    assert.equal(await read(page, "playing"), false);
    await figure(page).getByRole("button", { name: "Step back" }).click();
  }
  assert.equal(await page.locator("#two").evaluate((element) => element.step), 1);
  assert.deepEqual(await page.evaluate(() => [history.length, location.hash]), [entries, ""]);
});

test("a figure may have a flag's name as its id", async () => {
  const page = await site.post(
    link("go", "figure=parents&step=2&loop") + FIGURE.replace('"one"', '"parents"'),
  );
  await click(page, "go");
  assert.deepEqual([await read(page, "step"), await figure(page).getAttribute("loop")], [2, "1"]);
});

test("a new board drops the old walls, pieces and step; an empty value removes", async () => {
  const old = FIGURE.replace("autoplay", 'step="1" view="exact"');
  const page = await site.post(link("small", "figure=one&board=4x3&knight=a1&view=") + old);
  await click(page, "small");
  const { moves } = await read(page, "outcome");
  const expected = { scene: "rescue", board: "4x3", king: "a2", knight: "a1", step: `${moves}` };
  assert.deepEqual(await read(page, "state"), expected);
});

test("a link scrolls only when its figure is out of view", async () => {
  const gap = `<div style="height: 2000px"></div>`;
  const page = await site.post(
    link("near", "figure=one&step=1") + FIGURE + gap + link("far", "figure=one&step=2"),
  );
  await click(page, "near");
  assert.equal(await page.evaluate(() => scrollY), 0);
  await click(page, "far");
  const { y, height } = await figure(page).boundingBox();
  assert.ok(y > -1 && y + height <= 721, `the figure is at ${y}`);
});

test("the page's address works as a link does, and sets only the figure's attributes", async () => {
  const page = await site.post(`<div style="height: 2000px"></div>${FIGURE}`);
  await page.goto(`${page.url()}#figure=one&step=1&title=hello`);
  await settle(page);
  assert.equal(await read(page, "step"), 1);
  await reload(page);
  assert.deepEqual([await read(page, "step"), await read(page, "playing")], [1, false]);
  assert.equal(await figure(page).getAttribute("title"), null);
  assert.ok((await figure(page).boundingBox()).y < 720);
});

test("other links are left alone", async () => {
  const page = await site.post(`${link("notes", "notes") + FIGURE}<p id="notes">Notes</p>`);
  await click(page, "notes");
  assert.equal(await page.evaluate(() => location.hash), "#notes");
});

test("the next and the previous step count from the one on screen", async () => {
  const links = { on: "next", back: "previous", first: "+1" };
  const anchors = Object.entries(links).map(([text, step]) =>
    link(text, `figure=one&step=${step}`),
  );
  const page = await site.post(anchors.join("") + FIGURE.replace("autoplay", 'step="1"'));
  for (const [name, step] of [
    ["on", 2],
    ["on", 3],
    ["back", 2],
    ["first", 1],
    ["back", 0],
    ["back", 0],
  ]) {
    await click(page, name);
    assert.equal(await read(page, "step"), step, name);
  }
});

test("with reduced motion a click on a link plays, and the address alone does not", async () => {
  const fragment = "figure=one&board=20&king=a1&knight=t20&autoplay";
  const page = await site.post(link("play", fragment) + FIGURE, STILL);
  await page.goto(`${page.url()}#${fragment}`);
  await settle(page);
  assert.deepEqual([await stateOf(page, "board"), await read(page, "playing")], ["20x20", false]);
  await click(page, "play");
  assert.equal(await read(page, "playing"), true);
  assert.ok((await read(page, "step")) < (await read(page, "outcome")).moves);
});

test("a misspelt name in a link is pointed out in the console", async () => {
  const page = await site.post(
    '<knight-wave id="a" board="8"></knight-wave><a href="#figure=a&wall=d4&step=1">go</a>',
  );
  const [warning] = await Promise.all([
    page.waitForEvent("console"),
    page.getByText("go", { exact: true }).click(),
  ]);
  assert.match(warning.text(), /"wall" has no effect. Did you mean walls\?/);
});

test("a link starts from the author's board, whatever the reader or an earlier link has done", async () => {
  const links =
    link("play", "figure=one&autoplay") +
    link("broken", "figure=one&king=z99") +
    link("next", "figure=one&step=next") +
    link("other", "figure=one&knight=h7");
  const page = await site.post(links + FIGURE.replace(" autoplay", ""));
  await figure(page).evaluate((element) => element.edit({ king: "c3", walls: "e5" }));
  await click(page, "next");
  assert.equal(await stateOf(page, "king"), "c3");
  for (const name of ["play", "broken", "other"]) await click(page, name);
  const { king, knight, walls } = await read(page, "state");
  assert.deepEqual([king, knight, walls, await read(page, "playing")], ["a1", "h7", "d4", false]);
});
