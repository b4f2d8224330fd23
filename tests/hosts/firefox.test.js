// Where Firefox differs: its defence against fingerprinting, and its memory of failed imports.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";
import { ensureFirefox } from "../../build/browsers.js";
import { serveHost } from "../support/host.js";
import { count } from "../support/share.js";

const executablePath = ensureFirefox();
const ABSENT = "FIREFOX WAS NOT TESTED: install it, or set FIREFOX_PATH.";

const post = (extra) => `<script type="module" src="/assets/kw/element.js"></script>
  <knight-wave board="8" king="a1" knight="h8" step="1" ${extra}></knight-wave>`;

test("Firefox with resistFingerprinting", {
  skip: !executablePath && !process.env.CI && ABSENT,
}, async (t) => {
  assert.ok(executablePath, ABSENT);
  const extraPrefsFirefox = { "privacy.resistFingerprinting": true };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const outcome = () =>
    page.$eval("knight-wave", (figure) => figure.ready.then(() => "drawn", String));

  await t.test("the colours are right, and an image is refused rather than scrambled", async () => {
    await page.goto((await serveHost(t, post(""))).address);
    assert.equal(await outcome(), "drawn");
    const shot = PNG.sync.read(Buffer.from(await page.screenshot()));
    assert.ok(count(shot, 0xf2a02c) > 3000 && count(shot, 0x2174d2) > 2000);
    const refusal = await page.$eval("knight-wave", (figure) =>
      figure.exportImage("png").catch(String),
    );
    assert.match(refusal, /hides a canvas's pixels/);
    assert.deepEqual(errors, []);
  });

  await t.test("parts that failed to load are fetched again", async () => {
    let down = true;
    const reply = (url) => down && url.includes("/parts/") && { status: 503 };
    await page.goto((await serveHost(t, post(`lang="zh"`), reply)).address);
    assert.match(await outcome(), /could not load its files/);
    await page.$eval("knight-wave", (figure) => figure.setAttribute("by", "layer"));
    assert.match(await outcome(), /could not load its files/);
    down = false;
    await page.$eval("knight-wave", (figure) => figure.setAttribute("step", "2"));
    assert.equal(await outcome(), "drawn");
    assert.match(
      await page.$eval("knight-wave >>> .sentence", (line) => line.textContent),
      /^第 2 步/,
    );
  });

  assert.deepEqual(
    errors.filter((message) => !message.includes("/parts/")),
    [],
  );
});
