// Builds index.html from post.md: `node examples/post/build.js`, after `npm run build`.

import { readFileSync, writeFileSync } from "node:fs";
import { readBlock, renderTag } from "knightwave/render";
import MarkdownIt from "markdown-it";

const beside = (/** @type {string} */ name) => new URL(name, import.meta.url);

const markdown = new MarkdownIt();
const tokens = markdown.parse(readFileSync(beside("post.md"), "utf8"), {});
for (const token of tokens) {
  if (token.type !== "fence" || token.info.trim() !== "knightwave") continue;
  const { attributes, grid } = readBlock(token.content);
  token.content = `${await renderTag(attributes, grid)}\n`;
  token.type = "html_block";
}
const post = markdown.renderer.render(tokens, markdown.options, {});

const page = readFileSync(beside("layout.html"), "utf8").replace("<!-- post -->", () => post);
writeFileSync(process.argv[2] ?? beside("index.html"), page);
