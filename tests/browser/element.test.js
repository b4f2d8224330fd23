import assert from "node:assert/strict";
import { test } from "node:test";
import { settle, useBrowser } from "../support/browser.js";
import { figure, read, seek, sentence, styleOf } from "../support/figure.js";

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

test("attributes are live, and a removed one is forgotten", async () => {
  const page = await site.postFigure('board="8" king="a1" knight="7,7"');
  assert.equal((await set(page, { scene: "path", from: "A1", to: "b2" })).moves, 4);
  await set(page, { step: "1", search: "one-way", lang: "zh" });
  assert.match(await sentence(page), /^有 2 个新格子距起点 1 步/);
  await set(page, { lang: null, theme: "dark" });
  assert.match(await sentence(page), /^2 new squares are 1 move from the start/);
  assert.equal(await styleOf(page, ".figure", "colorScheme"), "dark");
  await set(page, { autoplay: "" });
  assert.equal(await read(page, "playing"), true);
});

test("a text board inside the element is live too, and may break its lines with <br>", async () => {
  const page = await site.post(
    "<knight-wave><pre>\n  ...#..\n  ..###K\n  N.....\n</pre></knight-wave>",
  );
  assert.equal((await read(page, "outcome")).moves, 4);
  assert.equal(await page.locator("pre").isVisible(), false);
  const moves = await figure(page).evaluate(async (element) => {
    element.firstChild.innerHTML = "S..<br>..T";
    await element.ready;
    return element.outcome.moves;
  });
  assert.equal(moves, 1);
});

test("a bad attribute rejects, shows as text, fires an error, and can be mended", async () => {
  const page = await site.postFigure('board="8" king="a1" knight="h8"');
  await figure(page).evaluate((element) => {
    element.errors = [];
    element.addEventListener("error", (event) => element.errors.push(event.message));
  });
  const message = 'king="<b>x</b>" must be a square such as c6 or 2,5';
  assert.equal(await set(page, { king: "<b>x</b>" }), message);
  assert.deepEqual([await sentence(page), await read(page, "outcome")], [message, undefined]);
  assert.equal((await set(page, { king: "a1" })).moves, 3);
  assert.deepEqual(await read(page, "errors"), [message]);
});

test("step is clamped, can be set before ready, and fires events", async () => {
  const page = await site.postFigure('board="8" king="a1" knight="h8"');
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

test("a long search shows progress, and only the newest position is solved", async () => {
  const page = await site.postFigure('scene="path" board="8" from="a1"');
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
  const page = await site.post(body);
  for (const [width, expected] of [
    [1280, 704],
    [360, 360],
  ]) {
    await page.setViewportSize({ width, height: 720 });
    await settle(page);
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
  const page = await site.postFigure('scene="path" board="40" by="square" panels="queue"');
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
  assert.match(await sentence(page), /^Move 1:/);
  await seek(page, 5);
  assert.match(await sentence(page), /^Move 5:/);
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

test("a refused figure is only its message, in the page's theme", async () => {
  const page = await site.post(
    '<div style="color: #eee; background: #111"><knight-wave board="8" king="z9"></knight-wave></div>',
  );
  assert.ok((await figure(page).boundingBox()).height < 80);
  assert.equal(await styleOf(page, "[role=alert]", "color"), "rgb(255, 157, 148)");
});
