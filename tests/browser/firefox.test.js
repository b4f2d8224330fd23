import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";
import { ensureFirefox } from "../../build/browsers.js";
import { projectPath } from "../support/data.js";
import { serveHost } from "../support/host.js";
import { count, gifFrames } from "../support/share.js";

const executablePath = ensureFirefox();
const ABSENT = "FIREFOX WAS NOT TESTED: install it, or set FIREFOX_PATH.";
if (!executablePath) console.error(`\n${ABSENT}\n`);

const POST = `<script type="module" src="/assets/kw/element.js"></script>
  <link rel="stylesheet" href="/colours.css"><a href="#figure=one&amp;step=1">Move 1</a>
  <knight-wave id="one" board="8" king="a1" knight="h8" autoplay></knight-wave>`;

const reply = (url) =>
  url === "/colours.css"
    ? { type: "text/css", body: "body { --kw-king: #f80; --kw-knight: #06f }" }
    : {
        headers: {
          "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
        },
      };

test("Firefox", { skip: !executablePath && !process.env.CI && ABSENT }, async (t) => {
  assert.ok(executablePath, ABSENT);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  const errors = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const until = (condition) => page.waitForFunction(condition, { polling: 50 });

  await t.test("a figure in a post plays, obeys a link and draws both waves", async () => {
    await page.goto((await serveHost(t, POST, reply)).address);
    await until(() => document.querySelector("knight-wave").step > 1);
    await page.click("a");
    await until(() => document.querySelector("knight-wave").step === 1);
    const shot = PNG.sync.read(Buffer.from(await page.screenshot()));
    assert.ok(count(shot, 0xff8800) > 3000 && count(shot, 0x0066ff) > 2000);
  });

  await t.test("it exports a GIF", async () => {
    const bytes = await page.$eval("knight-wave", async (figure) => {
      const gif = await figure.exportImage("gif");
      return String(new Uint8Array(await gif.arrayBuffer()));
    });
    const frames = [...gifFrames(Uint8Array.from(bytes.split(",")))];
    assert.ok(frames.length > 8 && frames.some((frame) => count(frame, 0xff8800) > 3000));
  });

  await t.test("the site opens from a file, and shares its figure", async () => {
    const { href } = pathToFileURL(projectPath("dist/site/index.html"));
    await page.goto(`${href}#scene=infinite&from=0,0&to=2,2`);
    await until(() => document.querySelector("knight-wave").outcome?.moves === 4);
    await page.locator("header .share").click();
    await until(() => document.querySelector("#share img")?.naturalWidth > 0);
    assert.match(await page.$eval("#share textarea", ({ value }) => value), /to=2,2/);
  });

  assert.deepEqual(errors, []);
});
