// Pages and browser settings that change what a script may take for granted.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { settle, useBrowser } from "../support/browser.js";
import { colourAt, figure, read, seek, sentence, squares } from "../support/figure.js";
import { serveHost } from "../support/host.js";
import { count } from "../support/share.js";
import { TOOLS } from "./app.js";

const site = useBrowser();

const MODULE = `<script type="module" src="/assets/kw/element.js"></script>`;
const CLASSIC = `<script src="/assets/kw/knightwave.standalone.js"></script>`;
const tag = (extra = 'step="1"') =>
  `<knight-wave board="8" king="a1" knight="h8" ${extra}></knight-wave>`;
const GAP = `<div style="height: 3000px"></div>`;
const shot = async (locator) => PNG.sync.read(await locator.screenshot());

async function visit({ address }, options) {
  const page = await site.newPage(options);
  await page.goto(address);
  await settle(page);
  return page;
}

test("the standalone script says the same in a page of any encoding", async (t) => {
  const body = `<!doctype html>${CLASSIC}${tag()}${tag('lang="zh" panels="queue code"')}<knight-wave scene="infinite"></knight-wave>`;
  const read = async (charset) => {
    const type = charset ? `text/html; charset=${charset}` : "text/html";
    const page = await visit(await serveHost(t, "", (url) => url.endsWith("/") && { type, body }));
    return page.evaluate(async () => {
      const figures = [...document.querySelectorAll("knight-wave")];
      await Promise.all(figures.map(({ ready }) => ready));
      return [document.characterSet, figures.map((each) => each.shadowRoot.textContent).join()];
    });
  };
  const [, expected] = await read("utf-8");
  assert.match(expected, /1×.*国王/s);
  for (const charset of ["GBK", "Big5", "Shift_JIS", undefined])
    assert.deepEqual(await read(charset), [charset ?? "windows-1252", expected]);
});

test("a figure carries on in an iframe's document, and back in its own", async () => {
  const page = await site.post(
    `${tag()}<iframe width="900" height="700" srcdoc="<body>"></iframe>`,
  );
  await figure(page).evaluate((element) => {
    window.guest = element;
    frames[0].document.body.append(element);
  });
  const inside = page.frameLocator("iframe").locator("knight-wave");
  await inside.getByRole("button", { name: "Step forward" }).click();
  assert.match(await inside.locator(".sentence").innerText(), /^Move 2:/);
  assert.equal(
    await inside.locator("canvas").evaluate((canvas) => getComputedStyle(canvas).position),
    "absolute",
  );
  await inside.evaluate((element) => {
    element.ownerDocument.documentElement.lang = "zh";
  });
  await inside.getByText("第 2 步：").first().waitFor();

  await page.evaluate(async () => {
    document.createElement("template").content.append(window.guest);
    document.implementation.createHTMLDocument().body.append(window.guest);
    await new Promise(requestAnimationFrame);
    document.querySelector("iframe").replaceWith(window.guest);
  });
  await seek(page, 1);
  assert.equal(await colourAt(page, (await squares(page))("b2", 0.3, 0.3)), "amber");
});

test("under page translation the sentence is translated, and nothing freezes", async () => {
  const page = await site.post(tag('step="1" panels="queue code"').repeat(2));
  // As Chrome does it: each text node that may be translated gives way to a `<font>`.
  const translate = () =>
    figure(page).evaluate(({ shadowRoot }) => {
      const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(({ parentElement }) => parentElement?.translate)) {
        const font = document.createElement("font");
        font.textContent = text.data.toUpperCase();
        text.replaceWith(font);
      }
    });
  for (const step of [2, 3, 0]) {
    await translate();
    assert.match(await sentence(page), /^MOVE \d: [A-Z]{3}/);
    const [translated, plain] = await page
      .locator("knight-wave")
      .evaluateAll(
        (all, to) =>
          all.map((each) => Object.assign(each, { step: to }).shadowRoot.textContent.toUpperCase()),
        step,
      );
    assert.equal(translated, plain);
  }
});

test("embed.html works in a sandbox, and takes the smaller script where CORS allows", async (t) => {
  for (const headers of [{}, { "access-control-allow-origin": "*" }]) {
    const source = "/assets/kw/embed.html#board=8&king=a1&knight=h8&step=1&panels=queue";
    const frame = `<iframe sandbox="allow-scripts" width="900" height="700" src="${source}"></iframe>`;
    const host = await serveHost(t, frame, () => ({ headers }));
    const allowed = "access-control-allow-origin" in headers;
    // The browser reports the one request that finds out.
    const page = await site.newPage({
      expectedErrors: allowed ? undefined : /fetch at .*CORS|ERR_FAILED/,
    });
    await page.goto(host.address);
    const guest = page.frameLocator("iframe");
    await guest.getByRole("button", { name: "Step forward" }).click();
    await guest.getByText("Move 2:").first().waitFor();
    assert.equal(
      host.requests.some((url) => url.includes("standalone")),
      !allowed,
    );
  }
});

test("colours are read in any colour space", async () => {
  const style = "--kw-king: oklch(70.17% 0.3225 328.36); --kw-knight: color(display-p3 0 1 0)";
  const page = await site.post(`<div style="color: lab(95 0 0); ${style}">${tag()}</div>`);
  const board = await shot(figure(page).locator("canvas"));
  assert.ok(count(board, 0xff00ff) > 3000 && count(board, 0x00ff00) > 2000);
  assert.equal(await figure(page).locator(".dark").count(), 1);
});

for (const [colorScheme, theme, ink] of [
  ["dark", "light", 0xffffff],
  ["light", "dark", 0],
]) {
  test(`${colorScheme} forced colours keep the slider and the key, and overrule the theme`, async () => {
    const page = await site.post(tag(`step="2" theme="${theme}"`), {
      forcedColors: "active",
      colorScheme,
    });
    const slider = await shot(page.getByRole("slider"));
    assert.ok(count(slider, ink) > slider.width, "the track is drawn");
    assert.ok(count(slider, ink) < count(slider, ink ^ 0xffffff));
    const amber = colorScheme === "dark" ? 0xf7ab3e : 0xf2a02c;
    assert.ok(count(await shot(page.locator(".key .king")), amber) > 80);
    assert.ok(count(await shot(page.locator("canvas")), amber) > 3000);
  });
}

test("figures that were never seen print their answers, and still start when seen", async () => {
  const large = `<knight-wave board="1500" walls="maze:1" scene="path" piece="king" panels="chart"></knight-wave>`;
  const page = await site.post(tag() + GAP + tag("autoplay") + large);
  await page.waitForLoadState("networkidle");
  await page.evaluate(() => {
    // This runs after the figures' listeners, and is the last moment before the pages are laid out.
    addEventListener("beforeprint", () => {
      window.printed = [...document.querySelectorAll("knight-wave")].map(({ shadowRoot }) => {
        const canvas = shadowRoot.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return [shadowRoot.querySelector(".sentence").textContent, data.some(Boolean)];
      });
    });
  });
  await page.pdf();
  const [seen, waiting, unsearched] = await page.evaluate(() => window.printed);
  assert.match(seen[0], /^Move 1:/);
  assert.match(waiting[0], /both can stand on/);
  assert.match(unsearched[0], /moves/);
  assert.deepEqual([seen[1], waiting[1], unsearched[1]], [true, true, true]);
  const autoplay = page.locator("[autoplay]");
  assert.deepEqual(await autoplay.evaluate(({ step, playing }) => [step, playing]), [0, true]);
  assert.match(await autoplay.locator(".counter").innerText(), /Move 0/);
});

const trusting = (names) => (url) => {
  const policy = `require-trusted-types-for 'script'; trusted-types ${names}`;
  if (!url.endsWith("lit.js")) return { headers: { "content-security-policy": policy } };
  return { type: "text/javascript", body: readFileSync(join(TOOLS, "lit-html/lit-html.js")) };
};
const TAUGHT = tag('step="1" panels="queue"');

test("under Trusted Types, it and a host's own lit-html both render, in either order", async (t) => {
  const own = `<script type="module">import { html, render } from "/lit.js";
    render(html\`<h1>The host's \${litHtmlVersions.length} copy</h1>\`, document.body)</script>`;
  for (const scripts of [own + MODULE, CLASSIC + own]) {
    const page = await visit(await serveHost(t, scripts + TAUGHT, trusting("lit-html knightwave")));
    await page.getByText("The host's 1 copy").waitFor();
    await page.locator(".lane").first().waitFor();
    assert.equal(await read(page, "step"), 1);
  }
});

test("it renders on a host that allows only the policy lit-html", async (t) => {
  const host = await serveHost(t, MODULE + TAUGHT, trusting("lit-html"));
  const page = await visit(host, { expectedErrors: /named 'knightwave'/ });
  await page.locator(".lane").first().waitFor();
  assert.match(await sentence(page), /^Move 1:/);
});
