// Outputs, links that point, and sections. No post here has a script of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, STILL, settle, useBrowser } from "../support/browser.js";
import { projectPath } from "../support/data.js";
import { pageWidth } from "../support/page.js";

const site = useBrowser();

const FIGURE = `<knight-wave id="f" board="8" king="a1" knight="h8" hide="labels" style="width: 340px">
  <span slot="caption">In <output name="moves">?</output> moves.</span></knight-wave>`;
const outputs = (page) => page.locator("output").allTextContents();
const picture = (page) =>
  page
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());
const current = (page) => page.locator("a[aria-current]").allTextContents();
const link = (page, name) => page.getByRole("link", { name, exact: true });
const stateOf = (page) => page.locator("#f").evaluate((figure) => figure.state);

/** Of a board of 8×8 without labels. */
async function pointOn(page, name) {
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const cell = (Math.min(width, height) - 10) / 8;
  const [column, row] = [name.charCodeAt(0) - 97, name[1] - 1];
  return [x + width / 2 + (column - 3.5) * cell, y + height / 2 - (row - 3.5) * cell];
}

async function drag(page, from, to) {
  await page.mouse.move(...(await pointOn(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOn(page, to)), { steps: 4 });
  await page.mouse.up();
  await settle(page);
}

async function scrollTo(page, selector) {
  await page.locator(selector).evaluate((section) => section.scrollIntoView({ block: "center" }));
  await page.locator(`${selector}[aria-current]`).waitFor();
  await settle(page);
}

test("outputs and the current link follow a step and a drag, also those added later", async () => {
  const page = await site.post(
    `${FIGURE}<output for="f" name="knight"></output> <output for="f" name="step"></output>
    <output for="other" name="moves">mine</output>
    <a href="#figure=f&step=1">one</a> <a href="#figure=f&step=2">two</a>`,
    STILL,
  );
  assert.deepEqual([await outputs(page), await current(page)], [["3", "h8", "3", "mine"], []]);
  await link(page, "one").click();
  await settle(page);
  assert.deepEqual(await current(page), ["one"]);
  await page.getByRole("button", { name: "Step forward" }).click();
  assert.deepEqual([await outputs(page), await current(page)], [["3", "h8", "2", "mine"], ["two"]]);
  await drag(page, "h8", "d5");
  assert.deepEqual([await outputs(page), await current(page)], [["2", "d5", "2", "mine"], []]);
  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", '<p><output for="f" name="king">'),
  );
  assert.equal((await outputs(page)).at(-1), "a1");
});

test("a link points by mouse, key and finger, changes nothing, and is lit from the figure", async () => {
  const body = `<a href="#figure=f&point=c3-e5">middle</a> <a href="#figure=f&point=king">king</a>${FIGURE}<p>Rest</p>`;
  const page = await site.post(body, STILL);
  const [plain, state] = [await picture(page), await stateOf(page)];
  const shown = async (tab = page) => settle(tab).then(() => picture(tab));
  await link(page, "middle").hover();
  const marked = await shown();
  assert.notEqual(marked, plain);
  await page.getByText("Rest").hover();
  assert.equal(await shown(), plain);
  await page.keyboard.press("Tab");
  assert.equal(await shown(), marked);
  await page.keyboard.press("Enter");
  await page.getByText("Rest").click();
  assert.deepEqual(
    [await shown(), await stateOf(page), page.url().includes("#")],
    [plain, state, false],
  );

  await page.locator("#f").evaluate((figure) => {
    window.points = [];
    figure.addEventListener("point", ({ detail }) => points.push(detail));
  });
  const lit = async (name) => {
    await page.mouse.move(...(await pointOn(page, name)));
    await settle(page);
    return page.locator("[data-pointed]").allTextContents();
  };
  assert.deepEqual([await lit("d4"), await lit("a1"), await lit("h1")], [["middle"], ["king"], []]);
  await page.getByText("Rest").hover();
  await settle(page);
  const points = await page.evaluate("points");
  assert.deepEqual(
    [points[0], points.length, points.at(-1)],
    [{ square: [3, 3], name: "d4", distances: { king: 3, knight: 4 } }, 4, null],
  );

  const phone = await site.post(body, { ...PHONE, ...STILL });
  const untouched = await picture(phone);
  await link(phone, "middle").tap();
  assert.notEqual(await shown(phone), untouched);
  await phone.getByText("Rest").tap();
  assert.equal(await shown(phone), untouched);
});

test("each section stands alone, and gives the reader's work back", async () => {
  const section = (id, set, text = "") =>
    `<section id="${id}" data-figure="f" data-set="${set}" style="height: 80vh; margin: 20px 0 20px 400px">${text}</section>`;
  const page = await site.post(
    `<div style="position: sticky; top: 0; float: left">${FIGURE}</div><div style="height: 100vh"></div>
    ${section("a", "step=1&marks=d3", '<a href="#figure=f&view=exact">exact</a> <output for="f" name="step">1</output>')}
    ${section("b", "board=5&king=a1&knight=e4&step=2")}${section("c", "knight=nowhere")}<div style="height: 100vh"></div>`,
    STILL,
  );
  const own = await stateOf(page);
  await drag(page, "h8", "d5");
  const dragged = await stateOf(page);

  await scrollTo(page, "#a");
  const first = { ...own, step: "1", marks: "d3" };
  assert.deepEqual(await stateOf(page), first);
  await link(page, "exact").evaluate((anchor) => anchor.click());
  await scrollTo(page, "#b");
  assert.deepEqual(await stateOf(page), { ...own, board: "5x5", knight: "e4", step: "2" });
  assert.equal((await outputs(page))[1], "1");
  await scrollTo(page, "#c");
  await page.getByRole("alert").getByText("nowhere").waitFor();
  await scrollTo(page, "#a");
  assert.deepEqual(await stateOf(page), first);

  await page.evaluate(() => window.scrollTo(0, 0));
  await page.locator("section[aria-current]").waitFor({ state: "detached" });
  await settle(page);
  assert.deepEqual(await stateOf(page), dragged);
  await scrollTo(page, "#a");
  assert.deepEqual(await stateOf(page), first);
});

test("a Markdown block is driven in the same way", async () => {
  const page =
    await site.post(`<pre><code class="language-knightwave">id: f\nboard: 8\nfrom: a1\nto: h8</code></pre>
    <output for="f" name="moves">?</output> <a href="#figure=f&piece=king">king</a>`);
  assert.deepEqual(await outputs(page), ["6"]);
  await link(page, "king").click();
  await settle(page);
  assert.deepEqual([await outputs(page), await current(page)], [["7"], ["king"]]);
});

test("on a phone the essay's figure stays above each section, and without scripts it has stills", async () => {
  const address = pathToFileURL(projectPath("dist/site/essay.html")).href;
  const page = await site.visit(address, { ...PHONE, ...STILL });
  for (const section of await page.locator("section").all()) {
    await section.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await section.and(page.locator("[aria-current]")).waitFor();
    const figure = page.locator(`#${await section.getAttribute("data-figure")}`);
    await figure.evaluate((element) => element.ready);
    const { y, height } = await figure.locator("canvas").boundingBox();
    assert.ok(y >= 0 && height > 150 && y + height < 400, `${y} ${height}`);
  }
  assert.equal(await pageWidth(page), 360);

  const plain = await site.newPage({ ...PHONE, javaScriptEnabled: false });
  await plain.goto(address);
  assert.equal(await plain.locator("knight-wave > svg:visible").count(), 2);
  assert.match(await plain.locator("main").innerText(), /the pieces meet on move 3, on e5\./);
});

test("a figure that has a height only on screen costs the print none of its pages", async () => {
  const page = await site.open("essay.html", STILL);
  await scrollTo(page, ".scene:last-of-type section:first-of-type");
  const pages = async () => (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length;
  const fromScreen = await pages();
  await page.emulateMedia({ media: "print" });
  await settle(page);
  assert.equal(fromScreen, await pages());
});
