// One Chromium and one server per test file. Every page fails its test on any console error.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { launchChromium } from "../../build/browsers.js";
import { files, listen } from "../../build/serve.js";
import { projectPath } from "./data.js";

export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

export const STILL = { reducedMotion: "reduce" };
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export function useBrowser(browserArguments) {
  const site = {};
  let opened = [];
  before(async () => {
    site.browser = await launchChromium(browserArguments);
    site.server = await listen(files(projectPath("dist/site")));
    site.address = site.server.address;
  });
  afterEach(async () => {
    const finished = opened;
    opened = [];
    for (const { context } of finished) await context.close();
    assert.deepEqual(
      finished.flatMap(({ errors }) => errors),
      [],
    );
  });
  after(async () => {
    await site.browser.close();
    site.server.close();
  });

  /** A blank tab. `expectedErrors` matches the console errors that the test provokes on purpose. */
  site.newPage = async ({ expectedErrors, ...options } = {}) => {
    const context = await site.browser.newContext({
      viewport: { width: 1280, height: 720 },
      ...options,
    });
    const errors = [];
    opened.push({ context, errors });
    context.on("console", (message) => {
      if (message.type() === "error" && !expectedErrors?.test(message.text()))
        errors.push(message.text());
    });
    context.on("weberror", (failure) => errors.push(failure.error().stack));
    context.setDefaultTimeout(20_000);
    return context.newPage();
  };

  /** Loads one of the site's pages afresh in a tab, and waits until its first figure is ready. */
  site.load = async (page, path) => {
    if (page.url() !== "about:blank") await page.goto("about:blank");
    await page.goto(site.address + path);
    await settle(page);
    return page;
  };

  site.open = async (path = "", options = {}) => site.load(await site.newPage(options), path);

  /** Opens a whole address: a file, or a page of a test's own server. */
  site.visit = async (address, options) => {
    const page = await site.newPage(options);
    await page.goto(address);
    await settle(page);
    return page;
  };

  /** A plain post that holds this HTML and loads the element. */
  site.post = async (body, options = {}) => {
    const page = await site.newPage(options);
    const html = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
      <title>Post</title><link rel="icon" href="data:,"><script type="module" src="element.js"></script>
      <body style="font-family: sans-serif; max-width: 1000px; margin: 8px auto">${body}`;
    await page.route("**/post.html", (route) =>
      route.fulfill({ contentType: "text/html", body: html }),
    );
    await page.goto(`${site.address}post.html`);
    await settle(page);
    return page;
  };

  /** A post that holds one figure with these attributes. */
  site.postFigure = (attributes, options) =>
    site.post(`<knight-wave ${attributes}></knight-wave>`, options);
  return site;
}

/** Waits until the first figure has dealt with every change, and drawn it. */
export async function settle(page) {
  await page.evaluate(async () => {
    await customElements.whenDefined("knight-wave");
    for (let pass = 0; pass < 2; pass++) {
      await document.querySelector("knight-wave")?.ready.catch(() => {});
      await new Promise(requestAnimationFrame);
    }
  });
}
