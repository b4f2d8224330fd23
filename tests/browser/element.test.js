import assert from "node:assert/strict";
import { test } from "node:test";
import { settle, useBrowser } from "../support/browser.js";
import { figure, read, seek, sentence } from "../support/figure.js";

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
    ["knight", "i1", 'knight (8, 0) is off the 8×8 board (knight="i1")'],
    ["walls", "a1", 'king (0, 0) is on a wall (king="a1")'],
    ["board", "5000", 'width must be from 1 to 4096, not 5000 (board="5000")'],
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

test("a figure has a width in a parent that shrinks to fit, and never too much", async () => {
  const parents = [
    "display: flex; justify-content: center",
    "display: grid; place-items: center",
    "display: table",
    "float: left",
  ];
  const body = parents
    .map((style) => `<div style="${style}"><knight-wave board="8"></knight-wave></div>`)
    .join("");
  for (const [width, expected] of [
    [1280, 704],
    [360, 360],
  ]) {
    const page = await site.post(body, { viewport: { width, height: 720 } });
    const widths = await page
      .locator("knight-wave")
      .evaluateAll((all) => all.map((one) => one.offsetWidth));
    assert.deepEqual(
      widths,
      parents.map(() => expected),
    );
  }
});

test("the timeline and the whole counter fit at every width", async () => {
  const page = await site.post(
    '<knight-wave scene="path" board="40" by="square" panels="queue"></knight-wave>',
  );
  for (const width of [300, 328, 520, 610, 700, 800, 1000]) {
    const { timeline, cut } = await figure(page).evaluate((element, pixels) => {
      element.style.width = `${pixels}px`;
      const [range, counter, main] = ["[type=range]", ".counter", ".main"].map((part) =>
        element.shadowRoot.querySelector(part),
      );
      return {
        timeline: range.offsetWidth,
        cut: counter.scrollWidth > counter.clientWidth || main.scrollWidth > main.clientWidth,
      };
    }, width);
    assert.ok(timeline >= 120 && !cut, `at ${width} px the timeline has ${timeline}`);
  }
});

test("a step that was set before the script loaded is kept, and stays writable", async () => {
  const page = await site.post(
    '<knight-wave></knight-wave><script>document.querySelector("knight-wave").step = 1</script>',
  );
  assert.match(await sentence(page), /^Tick 1:/);
  await seek(page, 5);
  assert.match(await sentence(page), /^Tick 5:/);
});

test("ready waits for an element to be added, and rejects if it is removed first", async () => {
  const page = await site.post("<knight-wave></knight-wave>");
  const results = await page.evaluate(async () => {
    const [kept, removed] = [0, 1].map(() => document.createElement("knight-wave"));
    const promises = [kept, removed].map((element) =>
      element.ready.then(
        () => element.outcome.moves,
        (error) => error.name,
      ),
    );
    document.body.append(kept, removed);
    removed.remove();
    const first = await Promise.all(promises);
    document.body.append(removed);
    await removed.ready;
    return [...first, removed.outcome.moves];
  });
  assert.deepEqual(results, [7, "AbortError", 7]);
});

test("a text board may break its lines with <br>, and a start implies a path", async () => {
  const broken = await site.post(
    "<knight-wave><pre>...#..<br>..###K<br>N.....</pre></knight-wave>",
  );
  assert.equal((await read(broken, "outcome")).moves, 4);
  const path = await site.post('<knight-wave board="8" from="a1" to="h8"></knight-wave>');
  assert.equal((await read(path, "outcome")).moves, 6);
});

test("a refused figure is only its message, in the page's theme", async () => {
  const page = await site.post(
    '<div style="color: #eee; background: #111"><knight-wave board="8" king="z9"></knight-wave></div>',
  );
  assert.ok((await figure(page).boundingBox()).height < 80);
  assert.equal(
    await figure(page)
      .getByRole("alert")
      .evaluate((alert) => getComputedStyle(alert).color),
    "rgb(255, 157, 148)",
  );
});
