// The element arrives and starts, wherever a host puts it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { settle, useBrowser } from "../support/browser.js";
import { projectPath } from "../support/data.js";
import { colourAt, edit, figure, read, sentence, squares } from "../support/figure.js";
import { hostPage, saveFiles, serveHost } from "../support/host.js";

const site = useBrowser();

const MODULE = `<script type="module" src="/assets/kw/element.js"></script>`;
const CLASSIC = `<script src="/assets/kw/knightwave.standalone.js"></script>`;
const FIGURE = `<knight-wave board="8" king="a1" knight="h8" step="1"></knight-wave>`;
/** These two need parts that load on demand. */
const OTHERS = `<knight-wave scene="infinite" from="0,0" to="2,2"></knight-wave><knight-wave lang="zh" step="1"></knight-wave>`;
const policy = (value) => () => ({ headers: { "content-security-policy": value } });

async function assertDrawn(page) {
  const at = await squares(page);
  assert.equal(await colourAt(page, at("b2", 0.3, 0.3)), "amber");
  assert.equal(await colourAt(page, at("g6", 0.3, 0.3)), "blue");
  assert.match(await sentence(page), /^Move 1:/);
}

async function assertAllWork(page) {
  await assertDrawn(page);
  await page.getByText("The formula gives 4").first().waitFor();
  await page.getByText("第 1 步：").first().waitFor();
  assert.ok(
    await figure(page).evaluate(async (element) => (await element.exportImage("png")).size),
  );
}

test("element.js works from another origin", async (t) => {
  const script = `<script type="module" src="${site.address}element.js"></script>`;
  await assertAllWork(await site.visit((await serveHost(t, script + FIGURE + OTHERS)).address));
});

test("it works from any folder, with a query string and a wrong type on the wasm", async (t) => {
  const body = MODULE.replace(".js", ".js?v=2") + FIGURE + OTHERS;
  const host = await serveHost(t, body, (url) => url.endsWith(".wasm") && { type: "text/plain" });
  await assertAllWork(await site.visit(host.address));
});

test("the standalone script works under file://", async (t) => {
  const address = saveFiles(t, {
    "post.html": hostPage(`<script src="kw.js"></script>${FIGURE}${OTHERS}`),
    "kw.js": readFileSync(projectPath("dist/knightwave.standalone.js")),
  });
  await assertAllWork(await site.visit(address, { offline: true }));
});

for (const file of ["index.html", "embed.html"]) {
  const fragment = "#board=8&king=a1&knight=h8&step=1";
  test(`${file} works under file://`, async () => {
    const { href } = pathToFileURL(projectPath(`dist/site/${file}`));
    await assertDrawn(await site.visit(href + fragment, { offline: true }));
  });
}

for (const [name, script] of Object.entries({ module: MODULE, classic: CLASSIC })) {
  test(`the ${name} script works under a strict content security policy`, async (t) => {
    const strict = policy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
    await assertAllWork(
      await site.visit((await serveHost(t, script + FIGURE + OTHERS, strict)).address),
    );
  });

  test(`a ${name} script that runs before its figure is parsed finds the text board`, async (t) => {
    // Without `async`, a module waits for the whole page.
    const early = script.replace('type="module"', 'type="module" async');
    const body = `${early}<knight-wave><script src="/wait.js"></script><pre>...#..\n..###K\nN.....</pre></knight-wave>`;
    const page = await site.newPage();
    const held = new Promise((hold) => page.route("**/wait.js", hold));
    await page.goto((await serveHost(t, body)).address, { waitUntil: "commit" });
    await page.waitForFunction(() => document.querySelector("knight-wave")?.shadowRoot, null, {
      polling: 20,
    });
    await settle(page);
    assert.equal(await page.locator("pre").count(), 0);
    await (await held).fulfill({ contentType: "text/javascript", body: "" });
    await page.waitForLoadState();
    // Asking for `ready` would make the figure look at its text again.
    await figure(page).locator(".sentence").getByText("Move 4: both can stand on c1").waitFor();
    assert.equal((await read(page, "outcome")).moves, 4);
  });
}

const FALLBACKS = `<knight-wave><pre>...#..\n..###K\nN.....</pre></knight-wave>
  <knight-wave board="8"><img src="/assets/kw/icon.svg" width="200" alt="A board"></knight-wave>`;
const forWasm = (reply) => (url) => url.endsWith(".wasm") && reply;

for (const [name, alter, reason] of [
  ["blocked", policy("default-src 'self'"), /needs WebAssembly.*'wasm-unsafe-eval'/],
  ["missing", forWasm({ status: 404 }), /could not load.*HTTP 404.*knightwave\.wasm/],
  ["damaged", forWasm({ body: "<html>" }), /could not load/],
]) {
  test(`where the wasm is ${name}, the figure says why and the fallback stays`, async (t) => {
    const host = await serveHost(t, MODULE + FALLBACKS, alter);
    const page = await site.visit(host.address, { expectedErrors: /404|Content Security Policy/ });
    for (const [index, fallback] of ["pre", "img"].entries()) {
      const guest = page.locator("knight-wave").nth(index);
      const message = await guest.getByRole("alert").innerText();
      assert.match(message, reason);

      assert.ok(await guest.locator(fallback).isVisible());
    }
  });
}

test("once the figure is drawn, the fallback gives way", async (t) => {
  const page = await site.visit((await serveHost(t, MODULE + FALLBACKS)).address);
  for (const fallback of ["pre", "img"]) await page.locator(fallback).waitFor({ state: "hidden" });
});

test("thirty figures and three copies of the script share one wasm instance", async (t) => {
  const scripts = CLASSIC + MODULE + MODULE.replace(".js", ".js?again");
  for (const body of [scripts, scripts.replace(CLASSIC, "")]) {
    const host = await serveHost(t, body + FIGURE.repeat(30));
    const page = await site.newPage();
    await page.addInitScript(() => {
      const { instantiate } = WebAssembly;
      window.instances = 0;
      WebAssembly.instantiate = (...given) => {
        window.instances++;
        return instantiate(...given);
      };
    });
    await page.goto(host.address);
    const moves = await page.locator("knight-wave").evaluateAll(async (figures) => {
      await Promise.all(figures.map(({ ready }) => ready));
      return figures.map(({ outcome }) => outcome.moves);
    });
    assert.deepEqual(moves, Array(30).fill(3));
    assert.equal(await page.evaluate(() => window.instances), 1);
    assert.ok(host.requests.filter((url) => url.endsWith(".wasm")).length <= 1);
    await assertDrawn(page);
  }
});

test("a figure downloads the script and the wasm, and nothing more", async () => {
  const page = await site.post("<knight-wave autoplay></knight-wave>");
  await edit(page, { panels: "code", code: "cpp" });
  await settle(page);
  const urls = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.deepEqual(urls, [`${site.address}element.js`, `${site.address}knightwave.wasm`]);
});
