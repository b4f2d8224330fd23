// Painting mud on the page, and the searches that weigh it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { STILL, useBrowser } from "../support/browser.js";
import { drag, figure, read, rows, squares } from "../support/figure.js";
import { choose, enter, keys, reload, unfold } from "../support/page.js";

const site = useBrowser();
const OPEN = "#scene=path&board=5x3&from=a2&to=e2&piece=0,1&search=dijkstra";

const boardOf = async (page) => (await rows(page)).join("\n");
const costOf = async (page) => (await read(page, "outcome")).cost;

test("painted mud changes the cheapest route, and outlasts Undo, a reload and a link", async () => {
  const page = await site.open(OPEN, STILL);
  await page.getByText("Mud", { exact: true }).click();
  const at = await squares(page);
  await drag(page, at("c1"), at("c2"));
  const muddy = ".....\nS.~.T\n..~..";
  assert.deepEqual([await boardOf(page), await costOf(page)], [muddy, 6]);

  await unfold(page, "size");
  await enter(page, "Mud cost", "2");
  await page.waitForFunction(() => location.hash.includes("mud-cost=2"));
  const shared = await site.open(new URL(page.url()).hash, STILL);
  assert.deepEqual([await boardOf(shared), await costOf(shared)], [muddy, 5]);

  await reload(page);
  await keys(page, "Control+z");
  assert.deepEqual([await boardOf(page), await costOf(page)], [muddy, 6]);
  await keys(page, "Control+z");
  assert.equal(await boardOf(page), ".....\nS...T\n.....");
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
