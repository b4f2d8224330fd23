// Turns post.md into a page, with a still of each figure for readers without scripts.

import { readFileSync } from "node:fs";
import { readBlock, renderTag } from "knightwave/render";
import MarkdownIt from "markdown-it";

const beside = (/** @type {string} */ name) => new URL(name, import.meta.url);

const markdown = new MarkdownIt({ html: true });
const tokens = markdown.parse(readFileSync(beside("post.md"), "utf8"), {});
for (const token of tokens) {
  if (token.type !== "fence" || token.info.trim() !== "knightwave") continue;
  const { attributes, grid } = readBlock(token.content);
  token.content = `${await renderTag(attributes, grid)}\n`;
  token.type = "html_block";
}
const post = markdown.renderer.render(tokens, markdown.options, {});

export const page = readFileSync(beside("layout.html"), "utf8").replace(
  "<!-- post -->",
  () => post,
);
