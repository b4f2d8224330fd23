import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, STILL, settle, useBrowser } from "../support/browser.js";
import { projectPath } from "../support/data.js";
import { pageWidth } from "../support/page.js";

const site = useBrowser();

const sentences = (page) =>
  page.locator("knight-wave").evaluateAll(async (figures) => {
    await Promise.all(figures.map((figure) => figure.ready));
    return figures.map(({ shadowRoot }) => shadowRoot.querySelector(".sentence").textContent);
  });

test("the page leads to the lesson in the reader's language, and the choice is kept", async () => {
  const page = await site.open("", { locale: "zh-CN" });
  await page.getByRole("link", { name: "十分钟学会" }).click();
  await page.waitForURL(/lesson\.zh\.html/);
  await settle(page);
  for (const sentence of await sentences(page)) assert.match(sentence, /\p{Script=Han}/u);
  await page.getByRole("link", { name: "English" }).click();
  await page.getByRole("link", { name: "open the full board" }).click();
  await page.getByRole("link", { name: "Learn it in ten minutes" }).waitFor();
});

test("every section and every link of both parts sets its figure", async () => {
  const page = await site.open("lesson.html", STILL);
  for (const part of [1, 2]) {
    const links = await page
      .locator(
        'a[href^="#figure="]:not([href*="point="], [href*="step=next"], [href*="step=previous"])',
      )
      .all();
    assert.ok(links.length > 10);
    for (const link of links) {
      // In the same task as the click, so that a figure that plays has not stopped yet.
      const isCurrent = await link.evaluate(async (anchor) => {
        anchor.click();
        await document.getElementById(/figure=(\w+)/.exec(anchor.hash)[1]).ready;
        return anchor.hasAttribute("aria-current");
      });
      assert.ok(isCurrent, await link.getAttribute("href"));
    }
    if (part === 2) break;
    await page.locator('a[href="lesson-2.html"]').last().click();
    await page.waitForURL(/lesson-2/);
    await settle(page);
  }
});

test("the board of part two is lifted by one link, and laid down by the next", async () => {
  const page = await site.open("lesson-2.html", STILL);
  const legend = page.locator("#graph").getByText("Rows count moves");
  await page.getByRole("link", { name: "Lift the board by its start" }).click();
  assert.equal(await page.locator("#graph").getAttribute("view"), "tree");
  await legend.waitFor();
  await page.getByRole("link", { name: "Lay it down again" }).click();
  await legend.waitFor({ state: "hidden" });
  assert.equal(await page.locator("#graph").getAttribute("view"), null);
});

test("both parts fit a phone, and work from a file", async () => {
  const page = await site.newPage(PHONE);
  for (const [file, figures] of Object.entries({ "lesson.html": 8, "lesson-2.html": 8 })) {
    await page.goto(pathToFileURL(projectPath(`dist/site/${file}`)).href);
    await settle(page);
    assert.equal((await sentences(page)).filter(Boolean).length, figures);
    assert.equal(await pageWidth(page), 360);
  }
});

test("printing draws every figure, even those never scrolled to, without controls", async () => {
  const page = await site.open("lesson.html", { colorScheme: "dark" });
  await page.locator("#infinite .formula").waitFor({ state: "attached" });
  await page.locator("#meeting .task").waitFor({ state: "attached" });
  await page.evaluate(() => {
    // After the figures' own listeners. Once the pages are made, the far ones free their canvases.
    addEventListener("beforeprint", () => {
      window.drawn = [...document.querySelectorAll("knight-wave")].filter(({ shadowRoot }) => {
        const canvas = shadowRoot.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.some(Boolean);
      }).length;
    });
  });
  await page.pdf({ format: "A4" });
  assert.equal(await page.evaluate(() => window.drawn), 8);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.getByRole("button", { name: /Play|Check/ }).count(), 0);
});
