// Finds a page's `knightwave` fenced blocks, now and as they are added.

import { replaceBlock } from "./markdown.js";

/** How site generators mark a block's language. */
const MARKINGS = [
  ".language-knightwave",
  ".lang-knightwave",
  "pre.knightwave",
  "pre[lang=knightwave]",
  "[data-lang=knightwave]",
  "[data-language=knightwave]",
];
const BLOCK = `:is(${MARKINGS}):not(knight-wave *)`;

export function watchBlocks(page: Document): void {
  const seen = new WeakSet<Element>();
  const look = () => {
    // A block that is still being parsed has only some of its lines.
    if (page.readyState === "loading") return;
    const blocks = [...page.querySelectorAll(BLOCK)].filter(
      (block) => !seen.has(block) && !block.parentElement?.closest(BLOCK),
    );
    for (const block of blocks) {
      seen.add(block);
      replaceBlock(block);
    }
  };
  const mayHoldOne = (node: Node) =>
    node instanceof Element && (node.matches(BLOCK) || node.querySelector(BLOCK));
  new MutationObserver((changes) => {
    if (changes.some(({ addedNodes }) => [...addedNodes].some(mayHoldOne))) look();
  }).observe(page, { childList: true, subtree: true });
  page.addEventListener("DOMContentLoaded", look);
  look();
}
