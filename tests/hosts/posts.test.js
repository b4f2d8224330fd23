// What Markdown, themes and slide shows make of the tag.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import markdownIt from "markdown-it";
import { marked } from "marked";
import { settle, useBrowser } from "../support/browser.js";
import { drag, figure, read, squares, stateOf } from "../support/figure.js";
import { appPage, TOOLS, useApp } from "./app.js";

const site = useBrowser();
const app = useApp();

const DIST = "node_modules/knightwave/dist";
const SCRIPTS = {
  late: `<script type="module" src="${DIST}/element.js"></script>`,
  early: `<script src="${DIST}/knightwave.standalone.js"></script>`,
};

async function visit(body, address = "") {
  app.write("index.html", appPage(body));
  const page = await site.newPage();
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  await page.goto(app.address + address);
  await settle(page);
  return { page, warnings };
}

const BOARD = "...#..\n..###K\nN.....";
const FENCE = `\`\`\`\n${BOARD}\n\`\`\``;

async function assertAllShowTheBoard(page, count) {
  const boards = await page
    .locator("knight-wave")
    .evaluateAll((all) =>
      Promise.all(all.map((each) => each.ready.then(() => each.writeBoard().trim(), String))),
    );
  assert.deepEqual(boards, Array(count).fill(BOARD));
  assert.equal(await page.locator("pre:visible").count(), 0);
}

const SPELLINGS = [
  `<knight-wave>\n<pre>\n${BOARD}\n</pre>\n</knight-wave>`,
  `<knight-wave><pre>\n${BOARD}\n</pre></knight-wave>`,
  `<knight-wave><pre>${BOARD}</pre></knight-wave>\nwith words after it`,
  `Words before it\n<knight-wave>\n<pre>\n${BOARD}\n</pre>\n</knight-wave>`,
  `<knight-wave\n  step="1">\n<pre>\n${BOARD}\n</pre>\n</knight-wave>`,
  `<knight-wave>\n\n${FENCE}\n\n</knight-wave>`,
];

for (const [name, render, script] of [
  ["markdown-it", (text) => markdownIt({ html: true }).render(text), SCRIPTS.late],
  [
    "markdown-it with breaks",
    (text) => markdownIt({ html: true, breaks: true }).render(text),
    SCRIPTS.late,
  ],
  ["marked", marked, SCRIPTS.early],
]) {
  test(`${name}: a text board is found however the tag is written`, async () => {
    const { page } = await visit(script + render(SPELLINGS.join("\n\nA paragraph.\n\n")));
    await assertAllShowTheBoard(page, SPELLINGS.length);
  });
}

test("a text board is found in the markup of MkDocs and of themes", async () => {
  const lines = (each) => BOARD.split("\n").map(each).join("\n");
  const numbers = `<td class="linenos"><div class="linenodiv"><pre><span>1</span>\n<span>2</span>\n<span>3</span></pre></div></td>`;
  const split = [
    `<pre>\n${BOARD}\n</pre>`,
    `<pre><code>${BOARD}\n</code></pre>`,
    `<div class="codehilite"><table><tr>${numbers}<td class="code"><div><pre><span></span><code>${BOARD}\n</code></pre></div></td></tr></table></div>`,
  ].map((block) => `<p><knight-wave></p>\n${block}\n<p></knight-wave></p>`);
  const trimmed = [
    `<button>Copy</button>${BOARD}`,
    `<code>${BOARD}</code><a class="copy">Copy</a>`,
    `<code>${lines((line, index) => `<span class="ln">${index + 1}</span>${line}`)}</code>`,
    BOARD,
  ].map((inside) => `<knight-wave><pre>${inside}</pre></knight-wave>`);
  const { page } = await visit(SCRIPTS.late + split.join("") + trimmed.join(""));
  await page
    .locator("pre")
    .last()
    .evaluate((pre) => pre.insertAdjacentHTML("beforeend", "<button>Copy</button>"));
  await assertAllShowTheBoard(page, split.length + trimmed.length);
});

test("a post's own code block stays its own, with a warning if it looks like a board", async () => {
  const post = [FENCE, "<pre>queue.push(start);</pre>"].map(
    (block) => `<knight-wave></knight-wave>\n\n${block}\n\n`,
  );
  const { page, warnings } = await visit(SCRIPTS.late + marked(post.join("")));
  assert.equal((await read(page, "state")).board, "26x14");
  assert.equal(await page.locator("pre:visible").count(), 2);
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /The board after this tag is not in it/);
});

async function slideShow(slides, address) {
  for (const file of ["reveal.js", "reveal.css"])
    cpSync(join(TOOLS, "reveal.js/dist", file), join(app.folder, file));
  const body = `${SCRIPTS.late}<link rel="stylesheet" href="reveal.css">
    <div class="reveal"><div class="slides">${slides.map((slide) => `<section>${slide}</section>`).join("")}</div></div>
    <script src="reveal.js"></script><script>Reveal.initialize({ transition: "fade", hash: true })</script>`;
  const { page } = await visit(body, address);
  await page.waitForFunction(() => Reveal.isReady());
  return page;
}

test("reveal.js: a figure plays only while its slide or fragment is shown", async () => {
  const playing = (extra = "") => `<knight-wave board="90" autoplay loop ${extra}></knight-wave>`;
  const page = await slideShow(["Title", playing(), playing('class="fragment"')]);
  const steps = () => page.locator("knight-wave").evaluateAll((all) => all.map(({ step }) => step));
  const advance = async (index) => {
    await page.keyboard.press("ArrowRight");
    await page.waitForFunction(
      (at) => document.querySelectorAll("knight-wave")[at].step > 0,
      index,
    );
  };
  await page.waitForTimeout(1200);
  assert.deepEqual(await steps(), [0, 0]);
  await advance(0);
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(
    () => getComputedStyle(document.querySelectorAll("section")[1]).opacity === "0",
  );
  await settle(page);
  const [left] = await steps();
  await page.waitForTimeout(1000);
  assert.deepEqual(await steps(), [left, 0]);
  await advance(1);
});

test("reveal.js: the arrows step a focused figure, and else change the slide", async () => {
  const page = await slideShow([`<knight-wave board="8" step="0"></knight-wave>`, "The end"]);
  const stepAndSlide = async () => [
    await read(page, "step"),
    await page.evaluate(() => Reveal.getIndices().h),
  ];
  await figure(page).locator("canvas").focus();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await stepAndSlide(), [1, 0]);
  await figure(page).locator("canvas").blur();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await stepAndSlide(), [1, 1]);
});

/** Its answer is at step 3. */
const stepped = (extra = "") =>
  `<knight-wave fragments board="8" king="a1" knight="h8" style="height: 560px" ${extra}></knight-wave>`;

async function steppedShow(slides, address) {
  const page = await slideShow(slides, address);
  await page.locator("knight-wave .fragment").first().waitFor({ state: "attached" });
  return page;
}

/** After each key: the slide, and the figure's step. */
async function placesAfter(page, ...keys) {
  const places = [];
  for (const key of keys) {
    await page.keyboard.press(key);
    places.push(`${await page.evaluate(() => Reveal.getIndices().h)}:${await read(page, "step")}`);
  }
  return places.join(" ");
}

test("reveal.js: Next steps a figure with `fragments` and moves on, and Previous goes back", async () => {
  const page = await steppedShow(["Title", stepped(), "The end"]);
  const next = ["ArrowRight", "Space", "PageDown", "n", "ArrowRight"];
  assert.equal(await placesAfter(page, ...next), "1:0 1:1 1:2 1:3 2:3");
  assert.equal(await placesAfter(page, ...Array(5).fill("PageUp")), "1:3 1:2 1:1 1:0 0:0");
});

test("reveal.js: the steps begin at `step`, between the fragments around the figure", async () => {
  const around = `<p class="fragment">Before</p>${stepped('step="1"')}<p class="fragment">After</p>`;
  const page = await steppedShow([around, "The end"]);
  const shown = () => page.locator("p.fragment.visible").allTextContents();
  assert.equal(await placesAfter(page, "n", "n", "n"), "0:1 0:2 0:3");
  assert.deepEqual(await shown(), ["Before"]);
  assert.equal(await placesAfter(page, "n"), "0:3");
  assert.deepEqual(await shown(), ["Before", "After"]);
});

test("reveal.js: an address opens at its step, or after the figure, and a PDF has the answer", async () => {
  const slides = ["Title", stepped(), "The end"];
  const within = await steppedShow(slides, "#/1/0/1");
  assert.equal(await read(within, "step"), 2);
  await within.reload();
  await within.waitForFunction(() => document.querySelector("knight-wave .fragment.visible"));
  assert.equal(await placesAfter(within, "p"), "1:1");

  const after = await steppedShow(slides, "#/2");
  assert.equal(await placesAfter(after, "p", "p"), "1:3 1:2");

  const printed = await site.newPage();
  await printed.goto(`${app.address}?print-pdf`);
  await printed.waitForFunction(() => document.querySelector(".pdf-page knight-wave")?.step === 3);
  assert.equal(await printed.locator(".pdf-page").count(), 3);
});

test("reveal.js: the twentieth press plays the rest of a long search", async () => {
  const page = await steppedShow([stepped('by="square"'), "The end"]);
  await placesAfter(page, ...Array(18).fill("n"));
  assert.equal(await placesAfter(page, "n"), "0:19");
  await page.keyboard.press("n");
  await page.waitForFunction(() => document.querySelector("knight-wave").step > 21);
  assert.equal(await placesAfter(page, "p"), "0:19");
  assert.match(await placesAfter(page, "n", "n"), / 1:\d+$/);
});

test("reveal.js: a scaled figure is sharp, takes a drag, and then lets a clicker past", async () => {
  const page = await steppedShow([stepped(), "The end"]);
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.waitForFunction(() => {
    const canvas = document.querySelector("knight-wave").shadowRoot.querySelector("canvas");
    const { width } = canvas.getBoundingClientRect();
    return width > 1400 && Math.abs(canvas.width / width - 1) < 0.01;
  });
  const at = await squares(page);
  await drag(page, at("h8"), at("e4"));
  assert.equal(await stateOf(page, "knight"), "e4");
  assert.equal((await read(page, "outcome")).moves, 2);
  await figure(page).locator(".forward").click();
  assert.equal(await placesAfter(page, "PageDown", "PageDown"), "0:2 1:2");
});

test("Quarto: a block's frame and copy button go with it", async () => {
  const { page } = await visit(`${SCRIPTS.early}<div class="code-copy-outer-scaffold">
    <div class="sourceCode"><pre class="sourceCode knightwave"><code class="sourceCode"
    ><span><a href=""></a>board: 5</span></code></pre></div><button title="Copy">Copy</button></div>`);
  assert.equal(await stateOf(page, "board"), "5x5");
  assert.equal(await page.locator(".sourceCode:visible, [title=Copy]:visible").count(), 0);
});
