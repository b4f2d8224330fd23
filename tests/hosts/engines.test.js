// A smoke test in WebKit, which stands in for Safari, and in the Firefox that `.ci/floors` installs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { ensureWebKit } from "../../build/browsers.js";
import { serveHost } from "../support/host.js";
import { count, gifFrames } from "../support/share.js";
import { drive } from "./webdriver.js";

/** WebDriver has no console, so the page keeps its own. */
const POST = `<script>
    const errors = [];
    console.error = (...parts) => errors.push(parts.join());
    addEventListener("error", (event) => errors.push(event.message ?? event.target.outerHTML), true);
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    window.errors = errors;
  </script>
  <script type="module" src="/assets/kw/element.js"></script>
  <body style="--kw-king: #f80; --kw-knight: hsl(216 100% 50%)">
  <knight-wave board="9" king="e5" knight="i9" step="0"></knight-wave>
  <knight-wave lang="zh" by="square" panels="queue code chart"><pre>...#..\n..###K\nN.....</pre></knight-wave>
  <knight-wave scene="infinite" from="0,0" to="2,2"></knight-wave>`;

async function smoke(t, driver) {
  /** Runs the body of an async function in the page. */
  const run = (body) =>
    driver.executeScript(`const figure = document.querySelector("knight-wave");
      const part = (selector) => figure.shadowRoot.querySelector(selector);
      return (async () => { ${body} })()`);
  const until = (condition) => driver.wait(() => run(`return ${condition}`), 20_000, condition, 50);
  const middleOf = (selector) =>
    run(`const { left, top, width, height } = part("${selector}").getBoundingClientRect();
      return { x: Math.round(left + width / 2), y: Math.round(top + height / 2) }`);
  const click = async (selector) =>
    driver
      .actions({ async: true })
      .move(await middleOf(selector))
      .press()
      .release()
      .perform();
  const exported = async (format) => {
    const bytes = await run(`const image = await figure.exportImage("${format}");
      return String(new Uint8Array(await image.arrayBuffer()))`);
    return Buffer.from(bytes.split(","));
  };

  await t.test("it loads, with every part", async () => {
    await driver.get((await serveHost(t, POST)).address);
    const moves = await run(`await customElements.whenDefined("knight-wave");
      const all = [...document.querySelectorAll("knight-wave")];
      return Promise.all(all.map((each) => each.ready.then(() => each.outcome.moves)))`);
    assert.deepEqual(moves, [2, 4, 4]);
    assert.match(await run(`return part("canvas").getAttribute("aria-label")`), /^Board/);
  });

  await t.test("it steps, and draws both waves", async () => {
    await click(".forward");
    await until(`part(".sentence").textContent.startsWith("Move 1:")`);
    const drawn = async () => {
      const shot = PNG.sync.read(Buffer.from(await driver.takeScreenshot(), "base64"));
      return count(shot, 0xff8800) > 5000 && count(shot, 0x0066ff) > 1500;
    };
    await driver.wait(drawn, 20_000, "both waves");
  });

  await t.test("it plays to the end", async () => {
    await click(".play");
    await until("figure.step === figure.steps && !figure.playing");
  });

  await t.test("a drag moves the king", async () => {
    await run("figure.step = 0");
    const { x, y } = await middleOf("canvas");
    await driver
      .actions({ async: true })
      .move({ x, y })
      .press()
      .move({ x: x - 50, y })
      .move({ x: x - 100, y })
      .release()
      .perform();
    await until(`/^[bc]5$/.test(figure.getAttribute("king"))`);
  });

  await t.test("it exports a PNG and a GIF", async () => {
    await run("figure.step = 1");
    assert.ok(count(PNG.sync.read(await exported("png")), 0xff8800) > 5000);
    const frames = [...gifFrames(await exported("gif"))];
    assert.ok(frames.length > 4 && frames.some((frame) => count(frame, 0xff8800) > 3000));
  });

  assert.deepEqual(await run("return window.errors"), []);
}

const webKit = ensureWebKit();
const ABSENT = "WEBKIT WAS NOT TESTED: install WebKitWebDriver and xvfb-run.";
if (!webKit) console.error(`\n${ABSENT}\n`);

test("WebKit", { skip: !webKit && !process.env.CI && ABSENT }, async (t) => {
  assert.ok(webKit, ABSENT);
  await smoke(t, await drive(t, webKit, { browserName: "MiniBrowser" }));
});

const binary = process.env.OLDEST_FIREFOX_PATH;

test("the oldest Firefox", { skip: !binary && ".ci/floors runs this" }, async (t) => {
  const options = { binary, args: ["-headless"] };
  const driver = await drive(t, ["geckodriver"], {
    browserName: "firefox",
    "moz:firefoxOptions": options,
  });
  t.diagnostic(`Firefox ${(await driver.getCapabilities()).getBrowserVersion()}`);
  await smoke(t, driver);
});
