// An author's figure in a post: what it hides, its marks, its picture and its Markdown.

import assert from "node:assert/strict";
import { test } from "node:test";
import { renderSvg, renderTag } from "knightwave/render";
import { PNG } from "pngjs";
import { PHONE, STILL, settle, useBrowser } from "../support/browser.js";
import { drag, figure, line, read, squares, stateOf, touch } from "../support/figure.js";
import { keys, press, unfold } from "../support/page.js";
import { dialog, download, share } from "../support/share.js";

const site = useBrowser();
const BOARD = 'board="8" king="a1" knight="h8"';
const LINK = "#board=8&king=a1&knight=h8&step=1";
const marks = (page) => stateOf(page, "marks");

test("hide=all leaves the board, its name and its sentence for a screen reader", async () => {
  const page = await site.postFigure(`${BOARD} hide="all" style="width:240px"`);
  assert.deepEqual(await figure(page).boundingBox(), await page.locator("canvas").boundingBox());
  assert.ok((await figure(page).boundingBox()).height <= 240);
  assert.match(await figure(page).ariaSnapshot(), /group "Breadth-first.*Move.3/s);
});

test("each part can be hidden alone, and a caption is the author's own markup", async () => {
  const page = await site.post(
    `<knight-wave ${BOARD} caption="unused"><span slot="caption"><em>Mine</em></span></knight-wave>`,
  );
  const parts = { controls: "button[aria-label=Play]", slider: ".timeline", key: ".legend" };
  for (const hidden of Object.keys(parts)) {
    await figure(page).evaluate((each, part) => each.setAttribute("hide", part), hidden);
    await settle(page);
    for (const [name, selector] of Object.entries(parts))
      assert.equal(await page.locator(selector).isVisible(), name !== hidden, name);
  }
  assert.ok(await page.locator("em").isVisible());
  assert.equal(await page.getByText("unused").isVisible(), false);
});

test("tool=none locks the board against the pointer and the keys", async () => {
  const page = await site.postFigure(`${BOARD} tool="none"`);
  const at = await squares(page);
  const before = await read(page, "state");
  await drag(page, at("a1"), at("c3"));
  await page.mouse.click(...at("d4"), { button: "right" });
  await page.mouse.click(...at("a1"));
  await keys(page, "Enter", "Enter", "ArrowUp", "Enter");
  assert.deepEqual(await read(page, "state"), before);
});

test("the right button draws rings and arrows, and takes them away until Undo", async () => {
  const page = await site.open(LINK);
  const at = await squares(page);
  await page.mouse.click(...at("d4"), { button: "right" });
  await page.mouse.move(...at("a1"));
  await page.mouse.down({ button: "right" });
  await page.mouse.move(...at("c2"), { steps: 3 });
  await page.mouse.up({ button: "right" });
  await settle(page);
  assert.deepEqual([await marks(page), await read(page, "step")], ["d4; a1>c2", 1]);
  await page.mouse.click(...at("d4"), { button: "right" });
  await settle(page);
  assert.equal(await marks(page), "a1>c2");
  await press(page, "Undo");
  assert.equal(await marks(page), "d4; a1>c2");
});

test("drawing over a typed mark, or a refused text, loses no words", async () => {
  const page = await site.open(`${LINK}&marks=c3@2=later`);
  await unfold(page, "view");
  await page.getByText("Teach", { exact: true }).click();
  const field = page.getByRole("textbox", { name: "Marks" });
  await field.fill("c3@2=later; oops");
  await field.press("Enter");
  await page.getByText(/mark 2/).waitFor();
  await page.mouse.click(...(await squares(page))("c3"), { button: "right" });
  await settle(page);
  assert.deepEqual(
    [await marks(page), await field.inputValue()],
    ["c3@2=later; c3", "c3@2=later; oops; c3"],
  );
});

test("the Mark tool does the same by touch and by keys", async () => {
  const page = await site.postFigure(`${BOARD} tool="mark"`, PHONE);
  const at = await squares(page);
  await touch(page, [line(at("a1"), at("b3"))]);
  await touch(page, [[at("e5")]]);
  assert.equal(await marks(page), "a1>b3; e5");
  await page.locator("canvas").focus();
  await keys(page, "Enter", "Enter", "ArrowRight", "ArrowUp", "Enter");
  assert.match(await marks(page), /^a1>b3; e5; (a1>b2|e5>f6)$/);
});

test("a picture stands where the live board will be", async () => {
  for (const more of [{}, { panels: "queue" }])
    for (const screen of [{}, PHONE]) {
      const tag = await renderTag({ board: "12x8", from: "a1", to: "h8", ...more });
      const page = await site.post(tag, screen);
      const live = await page.locator("canvas").boundingBox();
      assert.equal(await page.locator("knight-wave > svg").isVisible(), false);
      await figure(page).evaluate((each) => {
        each.outerHTML = `<div id="plain">${each.innerHTML}</div>`;
      });
      const picture = await page.locator("#plain svg").boundingBox();
      for (const side of ["x", "y", "width", "height"])
        assert.ok(Math.abs(picture[side] - live[side]) < 2, JSON.stringify([picture, live]));
    }
});

test("a figure exports the SVG that Node renders", async () => {
  const page = await site.postFigure(`${BOARD} step="2" marks="d4=x" caption="Two"`);
  assert.equal(
    await figure(page).evaluate(async (each) => (await each.exportImage("svg")).text()),
    await renderSvg({
      board: "8",
      king: "a1",
      knight: "h8",
      step: "2",
      marks: "d4=x",
      caption: "Two",
    }),
  );
});

test("a moving SVG plays in an img, and rests on the answer under reduced motion", async () => {
  const attributes = { board: "8", king: "a1", knight: "h8", hide: "all" };
  const picture = async (page, more) => {
    const source = encodeURIComponent(await renderSvg({ ...attributes, ...more }));
    await page.setContent(`<img src="data:image/svg+xml,${source}">`);
    return () => page.locator("img").screenshot();
  };
  const page = await site.newPage();
  const look = await picture(page, { autoplay: "", loop: "" });
  const seen = new Set();
  for (let tries = 0; tries < 100 && seen.size < 3; tries++) seen.add((await look()).join());
  assert.equal(seen.size, 3);

  // An image takes no emulated preference, so this one stands in the page.
  const calm = await site.newPage(STILL);
  const shots = [];
  for (const more of [{ autoplay: "" }, {}]) {
    await calm.setContent(await renderSvg({ ...attributes, ...more }));
    shots.push(PNG.sync.read(await calm.locator("svg").screenshot()).data);
  }
  const differing = shots[0].filter((value, at) => Math.abs(value - shots[1][at]) > 8);
  assert.equal(differing.length, 0);
});

const BLOCK = 'piece: 0,1\ncaption: A &lt;b&gt; &amp; "c"\n\nA..#\n.#.B\n';
const SHAPES = {
  "Jekyll, MkDocs and markdown-it": `<pre><code class="language-knightwave">${BLOCK}</code></pre>`,
  Hugo: `<pre tabindex=0><code class=language-knightwave data-lang=knightwave>${BLOCK}</code></pre>`,
  "MkDocs Material": `<pre class="knightwave"><nav><button>Copy</button></nav><code>${BLOCK}</code></pre>`,
  Rouge: `<div class="language-knightwave highlighter-rouge"><div class="highlight"><pre class="highlight"><code>${BLOCK}</code></pre></div></div>`,
};

test("each generator's fenced block becomes one figure, beside a bad block and plain code", async () => {
  const page = await site.post("<knight-wave></knight-wave><main></main>");
  for (const [name, shape] of Object.entries(SHAPES)) {
    const post = `<pre><code class="language-knightwave">bord: 8</code></pre>${shape}<pre><code class="language-js">a: 1</code></pre>`;
    await page
      .locator("main")
      .evaluate((main, innerHTML) => Object.assign(main, { innerHTML }), post);
    const shown = await page.locator("main knight-wave").evaluate(async (each) => {
      await each.ready;
      return [each.outcome.moves, each.state.caption];
    });
    assert.deepEqual(shown, [4, 'A <b> & "c"'], name);
    assert.match(await page.getByRole("alert").innerText(), /Line 1.*"bord".*"board"/);
    assert.deepEqual(await page.locator("main pre:visible").allInnerTexts(), ["bord: 8", "a: 1"]);
  }
});

test("Share's choices go into the tag, the block and the image, and are there on another day", async () => {
  const page = await site.open(LINK);
  await unfold(page, "view");
  await share(page, "Tag");
  await dialog(page).getByText("Customise").click();
  await dialog(page).getByLabel("Caption").fill("<b>Mine");
  await dialog(page).getByLabel("Key").uncheck();
  await dialog(page).getByLabel("Marks").fill("d4=here");
  await dialog(page).getByLabel("Include a picture").check();
  const code = async (pattern) => {
    const area = dialog(page).locator("textarea");
    const isThere = ([area, source]) => new RegExp(source, "s").test(area.value);
    await page.waitForFunction(isThere, [await area.elementHandle(), pattern.source]);
    return area.inputValue();
  };
  const tag = (await code(/<svg.*>here</)).replace(/.*\n/, "");
  await share(page, "Markdown");
  const [, block] = /```knightwave\n(.*)```/s.exec(await code(/```knightwave/));
  const fenced = `<pre><code class="language-knightwave">${block.replaceAll("<", "&lt;")}</code></pre>`;
  const post = await site.post(tag + fenced);
  await post.locator("knight-wave").nth(1).waitFor();
  for (const each of await post.locator("knight-wave").all()) {
    const state = await each.evaluate((shown) => shown.ready.then(() => shown.state));
    assert.deepEqual([state.marks, state.hide, state.step], ["d4=here", "key", "1"]);
    assert.ok(await each.getByText("<b>Mine").last().isVisible());
  }
  await share(page, "Image");
  assert.match(String((await download(page, "SVG of this step")).bytes), />here<.*&lt;b&gt;Mine/);
  await page.keyboard.press("Escape");
  assert.deepEqual([await marks(page), await stateOf(page, "hide")], ["d4=here", undefined]);
  const later = await page.context().newPage();
  await page.goto("about:blank");
  await site.load(later, "");
  await share(later);
  assert.match(
    await dialog(later).locator("textarea").inputValue(),
    /hide=key&caption=%3Cb%3EMine&marks=d4%3Dhere/,
  );
});
