// The page's controls, by hand and by key.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, PHONE, STILL, settle, useBrowser } from "../support/browser.js";
import { edit, figure, read, stateOf } from "../support/figure.js";
import { choose, keys, openTab, paste, press, unfold } from "../support/page.js";

const site = useBrowser();

async function inView(page, locator) {
  await locator.waitFor();
  await settle(page);
  const { y, height } = await locator.boundingBox();
  return y >= -1 && y + height <= page.viewportSize().height + 1;
}

test("a menu keeps a choice that is made after the page has come to rest", async () => {
  const page = await site.open("#scene=path&board=6&from=a1&to=f6&step=3");
  await unfold(page, "search");
  await page.getByRole("combobox", { name: "Algorithm" }).focus();
  // Longer than the address waits between two writes.
  await page.waitForTimeout(1000);
  await keys(page, "ArrowDown");
  assert.equal(await stateOf(page, "search"), "depth-first");
});

test("the stepping keys work after a panel is ticked or a mistake chosen", async () => {
  const page = await site.open("#board=8&king=a1&knight=h8&step=1", STILL);
  await unfold(page, "teach");
  await page.getByLabel("Code").check();
  await page.locator(".code").waitFor();
  await page.keyboard.press("ArrowRight");
  assert.equal(await read(page, "step"), 2);
  const mistakes = page.getByRole("combobox", { name: "Show a mistake" });
  await mistakes.focus();
  await mistakes.selectOption("touch");
  await page.getByRole("button", { name: "My board" }).waitFor();
  await settle(page);
  const step = await read(page, "step");
  await keys(page, "ArrowLeft");
  assert.deepEqual([await read(page, "step"), await stateOf(page, "mistake")], [step - 1, "touch"]);
});

test("a flood's new target is the old one, or lies away from the piece", async () => {
  const page = await site.open("#scene=path&board=8&from=h8", STILL);
  await unfold(page, "search");
  await press(page, "One-way");
  assert.deepEqual([await stateOf(page, "search"), await stateOf(page, "to")], ["one-way", "a1"]);
  await edit(page, { to: "c2" });
  await press(page, "Flood");
  assert.equal((await read(page, "outcome")).status, "flooded");
  await press(page, "Two-way");
  assert.equal(await stateOf(page, "to"), "c2");
});

test("on a phone the controls are above the fold, and messages come into view", async () => {
  const viewport = { width: 390, height: 720 };
  const page = await site.open("", { ...PHONE, ...STILL, ...CLIPBOARD, viewport });
  for (const tab of ["Path", "Rescue"]) {
    await openTab(page, tab);
    assert.ok(await inView(page, page.getByLabel("Step forward")), tab);
    assert.ok(await inView(page, page.getByRole("slider")), tab);
  }
  await press(page, "A maze, every fork at once");
  assert.ok(await inView(page, page.getByText("At each fork")));
  await unfold(page, "size");
  await paste(page, "K..\n.\n..N");
  assert.ok(await inView(page, page.getByText(/line 2, column 2/)));
});

test("under page translation the introduction and the judge's verdict still change", async () => {
  const page = await site.open("check.html#mode=table", STILL);
  // As Chrome does it: each text node that may be translated gives way to a `<font>`.
  const translate = () =>
    page.evaluate(() => {
      for (const element of document.querySelectorAll("main :not(textarea)")) {
        const texts = [...element.childNodes].filter(
          (node) => node instanceof Text && node.data.trim(),
        );
        for (const text of element.translate ? texts : [])
          text.replaceWith(Object.assign(document.createElement("font"), { innerText: text.data }));
      }
    });
  await translate();
  await press(page, "Judge input");
  await page.getByText("Paste a contest's input").waitFor();
  await page.getByText("2 cases. Choose one").waitFor();
  await translate();
  await page.getByRole("textbox", { name: "Your output" }).fill("1 1");
  await page.getByText("Your output differs on 1 case of 2.").waitFor();
});

test("the page offers no tool that the search has no use for", async () => {
  const page = await site.open("#scene=path&board=6&from=a1&to=f6&panels=queue+chart");
  await page.getByRole("button", { name: "Board and search" }).click();
  await unfold(page, "search");
  await choose(page, "Algorithm", "depth-first");
  await page.getByRole("checkbox", { name: "Chart" }).waitFor({ state: "detached" });
  const { search, panels } = await read(page, "state");
  assert.deepEqual([search, panels], ["depth-first", "queue"]);
  assert.match(await figure(page).locator(".queue").innerText(), /stack/i);
});

test("a board goes to another scene on request, and the sample comes back", async () => {
  const page = await site.open("#board=9x7&king=a1&knight=i7&walls=e1-e5");
  await press(page, "Path");
  await unfold(page, "size");
  await press(page, "Use the board from Rescue");
  const { scene, board, from, to, walls } = await read(page, "state");
  assert.deepEqual([scene, board, from, to, walls], ["path", "9x7", "a1", "i7", "e1-e5"]);
  await press(page, "Back to the sample");
  assert.equal(await stateOf(page, "board"), "26x14");
});
