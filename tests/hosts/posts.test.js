// What Markdown, themes and slide shows make of the tag.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import markdownIt from "markdown-it";
import { marked } from "marked";
import { settle, useBrowser } from "../support/browser.js";
import { figure, read } from "../support/figure.js";
import { appPage, TOOLS, useApp } from "./app.js";

const site = useBrowser();
const app = useApp();

const DIST = "node_modules/knightwave/dist";
const SCRIPTS = {
  late: `<script type="module" src="${DIST}/element.js"></script>`,
  early: `<script src="${DIST}/knightwave.standalone.js"></script>`,
};

async function visit(body) {
  app.write("index.html", appPage(body));
  const page = await site.newPage();
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  await page.goto(app.address);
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

async function slideShow(slides) {
  for (const file of ["reveal.js", "reveal.css"])
    cpSync(join(TOOLS, "reveal.js/dist", file), join(app.folder, file));
  const { page } = await visit(`${SCRIPTS.late}<link rel="stylesheet" href="reveal.css">
    <div class="reveal"><div class="slides">${slides.map((slide) => `<section>${slide}</section>`).join("")}</div></div>
    <script src="reveal.js"></script><script>Reveal.initialize({ transition: "fade" })</script>`);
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
