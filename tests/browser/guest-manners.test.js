// The element leaves its host alone: its time, memory, styles, scrolling, keys and layout.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, settle, useBrowser } from "../support/browser.js";
import {
  colourAt,
  figure,
  line,
  read,
  retag,
  seek,
  sentence,
  squares,
  styleOf,
  touch,
} from "../support/figure.js";
import { serveHost } from "../support/host.js";

// A partial repaint can shade a round corner differently, and screenshots are compared exactly.
const site = useBrowser(["--disable-partial-raster"]);

const small = (extra = 'step="1"') =>
  `<knight-wave board="8" king="a1" knight="h8" ${extra}></knight-wave>`;
const GAP = `<div style="height: 3000px"></div>`;

/** A post that counts its animation frames and timers, and exposes the wasm's memory. */
async function watchedPost(t, body) {
  const page = await site.newPage();
  await page.addInitScript(() => {
    window.wakings = 0;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const original = window[name];
      window[name] = (action, ...rest) =>
        original(
          (...given) => {
            window.wakings++;
            action(...given);
          },
          ...rest,
        );
    }
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const result = await instantiate(...given);
      window.memory = Object.values(result.instance.exports).find(({ buffer }) => buffer);
      return result;
    };
  });
  const script = `<script type="module" src="/assets/kw/element.js"></script>`;
  await page.goto((await serveHost(t, script + body)).address);
  await settle(page);
  return page;
}

/** A busy page never has a quiet half second. */
async function assertFallsIdle(page) {
  const wakings = () => page.evaluate(() => window.wakings);
  for (let attempt = 0; attempt < 10; attempt++) {
    const before = await wakings();
    await page.waitForTimeout(500);
    if ((await wakings()) === before) return;
  }
  assert.fail("the page keeps waking");
}

test("thirty figures start only when seen, and are idle when paused or out of sight", async (t) => {
  const page = await watchedPost(t, small() + GAP + small("autoplay loop").repeat(29));
  const steps = () => page.locator("knight-wave").evaluateAll((all) => all.map(({ step }) => step));
  await assertFallsIdle(page);
  assert.deepEqual(await steps(), [1, ...Array(29).fill(0)]);
  await page.locator("knight-wave").last().scrollIntoViewIfNeeded();
  await page.waitForFunction(() => document.querySelector("knight-wave:last-of-type").step > 0);
  assert.deepEqual((await steps()).slice(1, 25), Array(24).fill(0));
  await page.evaluate(() => scrollTo(0, 0));
  await assertFallsIdle(page);
});

test("a large board is not searched until it is seen", async (t) => {
  const page = await watchedPost(t, `${small() + GAP}<knight-wave board="2000"></knight-wave>`);
  const large = page.locator("knight-wave").last();
  await assertFallsIdle(page);
  assert.equal(await large.evaluate(({ outcome }) => outcome), undefined);
  await large.scrollIntoViewIfNeeded();
  await large.getByText("No meeting is sooner").first().waitFor();
});

test("a figure that is moved, or removed and added again, carries on where it was", async () => {
  const page = await site.post(`${small("")}<section></section>`);
  await seek(page, 1);
  for (const pause of [false, true]) {
    await figure(page).evaluate(async (element, away) => {
      element.remove();
      if (away) await new Promise(requestAnimationFrame);
      document.querySelector("section").append(element);
    }, pause);
    const at = await squares(page);
    assert.equal(await colourAt(page, at("b2", 0.3, 0.3)), "amber");
    assert.match(await sentence(page), /^Move 1:/);
  }
  await figure(page).getByRole("button", { name: "Step forward" }).click();
  assert.equal(await read(page, "step"), 2);
});

test("removed figures leave no memory, element or timer behind", async (t) => {
  const page = await watchedPost(t, small());
  const churn = () =>
    page.evaluate(async () => {
      window.gone ??= [];
      for (let round = 0; round < 12; round++) {
        const guest = document.createElement("knight-wave");
        for (const name of ["autoplay", "loop"]) guest.setAttribute(name, "");
        guest.setAttribute("board", "500");
        document.body.prepend(guest);
        const { ready } = guest;
        // Some leave in the middle of their search.
        await (round % 3 ? ready : new Promise(requestAnimationFrame));
        if (round % 3 === 1) await guest.exportImage("png");
        guest.remove();
        await new Promise(requestAnimationFrame);
        window.gone.push(new WeakRef(guest));
      }
      return window.memory.buffer.byteLength;
    });
  const warm = await churn();
  assert.equal(await churn(), warm);
  await assertFallsIdle(page);
  await page.requestGC();
  assert.equal(await page.evaluate(() => window.gone.filter((guest) => guest.deref()).length), 0);
});

test("one bad figure leaves the others running", async () => {
  const bad = ['board="9999"', 'king="?"', 'walls="runs:AAAA"'].map(
    (attribute) => `<knight-wave ${attribute}></knight-wave>`,
  );
  const page = await site.post(small("autoplay") + bad.join("") + small());
  await page.waitForFunction(() => document.querySelector("knight-wave").step > 1);
  assert.equal(await page.getByRole("alert").count(), 3);
  assert.equal(await page.locator("knight-wave:last-of-type").evaluate(({ step }) => step), 1);
});

test("no style leaks in or out", async () => {
  const prose = `<p class="sentence king">Words <b>here</b></p><button class="play">Go</button>`;
  const page = await site.post(`<div style="width: 700px">${small()}</div>${prose}`);
  const sheets = () => document.styleSheets.length + document.adoptedStyleSheets.length;
  assert.equal(await page.evaluate(sheets), 0);
  const before = await figure(page).screenshot();
  await page.addStyleTag({
    content: `p, b, i, button, canvas, input, svg, .figure, .sentence { color: red !important; margin: 2em !important; }
      body { letter-spacing: 0.3em; text-transform: uppercase; text-align: right; line-height: 3; font-style: italic;
        font-weight: 900; white-space: pre; text-indent: 3em; word-spacing: 1em; --king: red; --ink: red; --tone: red; --text: red; }`,
  });
  await settle(page);
  assert.ok(before.equals(await figure(page).screenshot()));
});

test("the wheel, a swipe and the keys still scroll the page", async () => {
  const scrolled = async (page) => {
    await page.waitForFunction(() => scrollY > 20);
    assert.equal(await read(page, "step"), 1);
  };
  for (const key of ["wheel", "Space", "ArrowDown", "PageDown", "End"]) {
    const page = await site.post(small() + GAP);
    await page.mouse.move(...(await squares(page))("d4"));
    await page.keyboard.press("ArrowRight");
    await (key === "wheel" ? page.mouse.wheel(0, 200) : page.keyboard.press(key));
    await scrolled(page);
  }
  const phone = await site.post(small() + GAP, PHONE);
  const at = await squares(phone);
  await touch(phone, [line(at("d2"), at("d7"))]);
  await scrolled(phone);
});

for (const [name, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`nothing shifts as it plays on a ${name}`, async () => {
    const page = await site.post(small(), options);
    const scenes = ["", "scene=path&search=compare", "scene=infinite", "lang=zh"];
    for (const attributes of [...scenes, "board=6&by=square&panels=queue+code+chart"]) {
      await retag(page, attributes);
      const layouts = await figure(page).evaluate((element) => {
        const parts = [element, ...element.shadowRoot.querySelectorAll("canvas, [type=range]")];
        return Array.from({ length: element.steps + 1 }, (_, step) => {
          element.step = step;
          return JSON.stringify(parts.map((part) => part.getBoundingClientRect()));
        });
      });
      assert.ok(layouts.length > 2);
      assert.equal(new Set(layouts).size, 1, attributes);
    }
  });
}

test("it follows the host's font and theme as they change, and takes custom colours", async () => {
  const page = await site.post(small());
  const at = await squares(page);
  const restyle = async (css, square, expected) => {
    await page.evaluate((text) => {
      document.body.style.cssText += text;
    }, css);
    let seen;
    for (let look = 0; look < 20 && seen !== expected; look++)
      seen = await colourAt(page, at(square, 0.3, 0.3));
    assert.equal(seen, expected, css);
  };
  await restyle("", "d5", "blank");
  await restyle("color: #eee; background: #111", "d5", "dark");
  await restyle("--kw-king: #f0f", "b2", "magenta");

  const board = () =>
    figure(page)
      .locator("canvas")
      .evaluate((canvas) => canvas.toDataURL());
  const before = await board();
  await page.evaluate(() => {
    document.body.style.fontFamily = "monospace";
  });
  assert.equal(await styleOf(page, ".sentence", "fontFamily"), "monospace");
  await page.waitForFunction(
    (old) =>
      document.querySelector("knight-wave").shadowRoot.querySelector("canvas").toDataURL() !== old,
    before,
  );
});
