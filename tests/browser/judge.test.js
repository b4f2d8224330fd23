import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, settle, useBrowser } from "../support/browser.js";
import { projectPath, readData } from "../support/data.js";
import { read, stateOf } from "../support/figure.js";
import { choose, clipboard, enter, openFile, paste, press } from "../support/page.js";

const site = useBrowser();

async function openPanel(format) {
  const page = await site.open("check.html#mode=judge", CLIPBOARD);
  await page.getByRole("group", { name: "Format" }).getByRole("button", { name: format }).click();
  return page;
}

const box = (page, name) => page.getByRole("textbox", { name, exact: true });

async function copied(page) {
  await page.getByRole("button", { name: "Copy output" }).click();
  await page.getByText("Copied.").waitFor();
  return clipboard(page);
}

test("each sample gives its output, and a case opens in its scene", async () => {
  const samples = [
    ["Rescue", "Case #1:\n1\nCase #2:\nOH,NO!\n", 1],
    ["Path", "5\n28\n0\n", 5],
    ["Infinite", "5\n", 5],
  ];
  for (const [format, output, moves] of samples) {
    const page = await openPanel(format);
    await page.locator(".cases button").first().click();
    await settle(page);
    assert.equal(await box(page, "Right output").inputValue(), output);
    assert.equal(await stateOf(page, "scene"), format.toLowerCase());
    assert.equal((await read(page, "outcome")).moves, moves);
  }
});

test("an opened file's output is copied byte for byte", async () => {
  const page = await openPanel("Rescue");
  await openFile(page, "Open input…", projectPath("tests/data/rescue.in"));
  assert.equal(await copied(page), readData("rescue.out"));
});

test("the cases where a program differs are marked, and a click away", async () => {
  const page = await openPanel("Rescue");
  await box(page, "Input").fill("3\n2 3 5\n1 1\n2 1\n3 2 1\n1 1\n3 1\n8 8 9\n1 1\n8 8");
  await box(page, "Your output").fill("Case #1:\r\n<i>1</i>\r\nCase #3:\r\n3\r\n");
  await page.getByText("Your output differs on 2 cases of 3.").waitFor();
  assert.deepEqual(await page.locator(".differs .error").allInnerTexts(), [
    "✗ yours: <i>1</i>",
    "✗ yours is missing",
  ]);
  await page.locator(".differs").first().click();
  await settle(page);
  const { board, king, knight, deadline } = await read(page, "state");
  assert.deepEqual([board, king, knight, deadline], ["2x3", "a1", "b1", "5"]);

  await box(page, "Your output").fill("2\n1\n3\n");
  await page.getByText("agrees on all 3 cases. Its layout or its case numbers differ").waitFor();
  await box(page, "Your output").fill("2 1 3 4");
  await page.getByText("It has 1 answer too many.").waitFor();
});

test("an invalid case and a board too large to draw both say so", async () => {
  const page = await openPanel("Path");
  await box(page, "Input").fill("3\n8\n0 0\n9 9\n1000000\n0 0\n1 2\n8\n0 0\nx");
  await page.getByText(/line 4.*case 1.*off the 8×8 board/).waitFor();
  await page.getByText(/^line 10/).waitFor();
  assert.equal(await box(page, "Right output").inputValue(), "error\n1\n");
  await page.locator(".cases button").nth(1).click();
  await page.getByText("1,000,000×1,000,000 board, too large to draw").waitFor();
  await page.getByRole("button", { name: "中文" }).click();
  await page
    .locator(".errors")
    .getByText(/第 4 行/)
    .waitFor();
});

test("a rescue whose squares have no chess names says how they are counted", async () => {
  const page = await openPanel("Rescue");
  await box(page, "Input").fill("1\n100 100 30\n1 1\n50 50");
  await page.getByText("its (1, 1) is (0, 0) on this board").waitFor();
  assert.equal(await stateOf(page, "king"), "0,0");
});

test("a dropped file and a paste on the page go to the panel", async () => {
  const page = await openPanel("Infinite");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(
      new File([Uint16Array.from("\ufeff0 0 1 0\r\n", (c) => c.charCodeAt(0))], "in.txt"),
    );
    return transfer;
  });
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  assert.equal(await copied(page), "3\n");
  assert.equal(await box(page, "Input").inputValue(), "0 0 1 0\n");
  await paste(page, "0 0 2 2\n0 0 1 2");
  await page.getByText("2 cases.").waitFor();
});

test("100,000 cases are answered between frames, and listed a page at a time", async () => {
  const page = await openPanel("Infinite");
  const text = Array.from({ length: 100_000 }, (_, index) => `0 0 ${2 * index} ${index}\n`).join(
    "",
  );
  await page.evaluate(() => {
    window.verdicts = new Set();
    const look = () => {
      window.verdicts.add(document.querySelector(".verdict").textContent);
      requestAnimationFrame(look);
    };
    look();
  });
  await openFile(page, "Open input…", {
    name: "large.in",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
  await page.getByText("100,000 cases. Choose one").waitFor();
  assert.match(await page.evaluate(() => [...window.verdicts].join()), /Answering/);
  assert.equal(await page.locator(".cases li").count(), 50);
  await enter(page, "Go to case", "99999");
  assert.equal((await read(page, "outcome")).moves, 99_998);
  assert.equal((await copied(page)).split("\n").length, 100_001);
});

const OWN = "2\n8\n0 0\n7 7\n9\n0 0\n1 2";
const inputIs = (page, text) =>
  page.waitForFunction(
    (wanted) => document.querySelector(".texts textarea")?.value === wanted,
    text,
  );

test("an input that was replaced can be opened again, and a file that is no text replaces nothing", async () => {
  const page = await openPanel("Path");
  await box(page, "Input").fill(OWN);
  const png = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
  for (const [name, buffer, message] of [
    ["a.png", png, "a.png is empty or not a text file"],
    ["a.in", Buffer.alloc(0), "a.in is empty"],
  ]) {
    await openFile(page, "Open input…", { name, mimeType: "text/plain", buffer });
    await page.getByText(message).waitFor();
    assert.equal(await box(page, "Input").inputValue(), OWN);
  }
  await openFile(page, "Open input…", {
    name: "a.cpp",
    mimeType: "text/plain",
    buffer: Buffer.from("int main;"),
  });
  await inputIs(page, "int main;");
  await page.locator(".intro p").click();
  await paste(page, "6\n1");
  await inputIs(page, "6\n1");
  await choose(page, "Open…", "infinite");
  await page.reload();
  const own = page.locator("#open option", { hasText: "Path: 2 8 0 0" });
  await choose(page, "Open…", await own.getAttribute("value"));
  await inputIs(page, OWN);
  await page.getByText("2 cases. Choose one").waitFor();
});

test("the figure is of the case that was chosen, and there is none without such a case", async () => {
  const page = await openPanel("Path");
  await box(page, "Input").fill(OWN);
  await page.locator(".cases button").nth(1).click();
  await page.getByText("Case 2, from line 5").waitFor();
  await press(page, "A table", "Judge input");
  assert.equal(await stateOf(page, "board"), "9x9");

  await box(page, "Input").fill("1\n5\n0 0\n9 9");
  await page.getByText("is invalid and cannot be drawn").waitFor();
  assert.equal(await page.locator("knight-wave").count(), 0);
  await box(page, "Input").fill(OWN);
  await page.getByText("Case 1, from line 2").waitFor();
  await box(page, "Input").fill("");
  assert.equal(await page.locator("#result *").count(), 0);
});

test("at 360 px, a differing case shows all of its numbers", async () => {
  const page = await openPanel("Infinite");
  await page.setViewportSize({ width: 360, height: 740 });
  await box(page, "Input").fill("-9999999 -9999999 9999999 9999998");
  await box(page, "Your output").fill("13333334");
  const cut = await page
    .locator(".cases .differs")
    .evaluate((row) => [row, ...row.children].map((part) => part.scrollWidth > part.clientWidth));
  assert.deepEqual(cut, Array(5).fill(false));
});
