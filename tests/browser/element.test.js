import assert from "node:assert/strict";
import { test } from "node:test";
import { settle, useBrowser } from "../support/browser.js";
import { figure, read, sentence } from "../support/figure.js";

const site = useBrowser();

/** Sets attributes, and gives the outcome or the error that `ready` settles with. */
const set = (page, attributes) =>
  figure(page).evaluate((element, values) => {
    for (const [name, value] of Object.entries(values)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
    return element.ready.then(
      () => element.outcome,
      (error) => error.message,
    );
  }, attributes);

test("the bare tag shows a finished rescue", async () => {
  const page = await site.post("<knight-wave></knight-wave>");
  assert.deepEqual(await read(page, "outcome"), { status: "found", moves: 7, meeting: [9, 6] });
  assert.deepEqual([await read(page, "step"), await read(page, "playing")], [7, false]);
});

test("every attribute is live", async () => {
  const page = await site.post('<knight-wave board="8" king="a1" knight="7,7"></knight-wave>');
  assert.equal((await set(page, { deadline: "2" })).status, "late");
  assert.equal((await set(page, { walls: "g6 f7" })).status, "impossible");
  assert.equal((await set(page, { scene: "path", from: "A1", to: "b2" })).moves, 4);
  assert.equal((await set(page, { piece: "0,1" })).moves, 2);
  await set(page, { step: "1", search: "one-way", lang: "zh" });
  assert.match(await sentence(page), /^有 2 个新格子距起点 1 步/);
  await set(page, { lang: null, theme: "dark" });
  assert.match(await sentence(page), /^2 new squares are 1 move from the start/);
  assert.equal(
    await figure(page)
      .locator(".figure")
      .evaluate((root) => getComputedStyle(root).colorScheme),
    "dark",
  );
  assert.equal((await set(page, { to: null })).status, "flooded");
  await set(page, { autoplay: "" });
  assert.equal(await read(page, "playing"), true);
});

test("a text board inside the element is live too", async () => {
  const page = await site.post(
    "<knight-wave><pre>\n  ...#..\n  ..###K\n  N.....\n</pre></knight-wave>",
  );
  assert.equal((await read(page, "outcome")).moves, 4);
  assert.equal(await page.locator("pre").isVisible(), false);
  const moves = await figure(page).evaluate(async (element) => {
    element.firstChild.textContent = "S..\n..T";
    await element.ready;
    return element.outcome.moves;
  });
  assert.equal(moves, 1);
});

test("a bad attribute rejects, shows as text, fires an error, and can be mended", async () => {
  const page = await site.post('<knight-wave board="8" king="a1" knight="h8"></knight-wave>');
  await figure(page).evaluate((element) => {
    element.errors = [];
    element.addEventListener("error", (event) => element.errors.push(event.message));
  });
  const refusals = [
    ["king", "<b>x</b>", 'king="<b>x</b>" must be a square such as c6 or 2,5'],
    ["knight", "i1", "knight (8, 0) is off the 8×8 board"],
    ["walls", "a1", "king (0, 0) is on a wall"],
    ["board", "5000", "width must be from 1 to 4096, not 5000"],
    ["deadline", "1.5", 'deadline="1.5" must be a whole number from 0'],
    ["view", "all", 'view="all" must be one of: first, exact'],
    ["step", "-1", 'step="-1" must be a whole number from 0'],
  ];
  for (const [name, value, message] of refusals) {
    const before = await figure(page).getAttribute(name);
    assert.equal(await set(page, { [name]: value }), message);
    assert.deepEqual([await sentence(page), await read(page, "outcome")], [message, undefined]);
    assert.equal((await set(page, { [name]: before })).moves, 3);
  }
  assert.deepEqual(
    await read(page, "errors"),
    refusals.map(([, , message]) => message),
  );
});

test("step is clamped, can be set before ready, and fires events", async () => {
  const page = await site.post('<knight-wave board="8" king="a1" knight="h8"></knight-wave>');
  const events = await figure(page).evaluate(async (element) => {
    const heard = [];
    for (const type of ["step", "change"])
      element.addEventListener(type, () => heard.push(`${type} ${element.step}`));
    element.step = 99;
    element.setAttribute("knight", "h7");
    element.step = 1;
    await element.ready;
    return heard;
  });
  assert.deepEqual(events, ["step 6", "step 1", "change 1"]);
});

test("a loop starts over", async () => {
  const page = await site.post(
    '<knight-wave board="3x2" king="a1" knight="c1" step="2" loop></knight-wave>',
  );
  await page.getByLabel("Speed").selectOption("4");
  await page.getByLabel("Play", { exact: true }).click();
  for (const step of [2, 0, 1])
    await page.waitForFunction(
      (wanted) => document.querySelector("knight-wave").step === wanted,
      step,
    );
  assert.equal(await read(page, "playing"), true);
});

test("a long search shows progress, and only the newest position is solved", async () => {
  const page = await site.post('<knight-wave scene="path" board="8" from="a1"></knight-wave>');
  const client = await page.context().newCDPSession(page);
  await client.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await figure(page).evaluate((element) => {
    element.solved = [];
    element.addEventListener("change", () => element.solved.push(element.state.from));
    element.edit({ board: "4096", walls: "scatter:30:1", piece: "0,1", from: "2000,2000" });
  });
  await figure(page).getByRole("progressbar").waitFor();
  await client.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await figure(page).evaluate((element) =>
    element.edit({ board: "9", walls: undefined, from: "b2" }),
  );
  await settle(page);
  assert.deepEqual(await read(page, "solved"), ["b2"]);
  assert.equal(await figure(page).getByRole("progressbar").count(), 0);
});
