// Puts a figure in the place of a fenced block.

import { readBlock } from "../settings/block.js";
import { messageOf } from "../settings/refusal.js";
import { en } from "../words/en/index.js";
import { languageOf } from "../words/phrase.js";
import { loadWords } from "./loading.js";
import { languageTag } from "./surroundings.js";
import { textBoard } from "./text-board.js";

/** What generators and themes wrap a block in, to be hidden with it. */
const WRAPPERS = `pre, .highlight, .highlighter-rouge, .codehilite, .code-toolbar, .language-knightwave,
  .sourceCode, .code-copy-outer-scaffold`;

/** The block stays in the page, hidden, since a framework may own it. */
export function replaceBlock(found: Element): void {
  let block = found as HTMLElement;
  while (block.parentElement?.matches(WRAPPERS)) block = block.parentElement;
  const { ownerDocument: owner } = block;

  try {
    const { attributes, grid } = readBlock(textBoard(block) ?? block.textContent ?? "");
    const figure = owner.createElement("knight-wave");
    for (const [name, value = ""] of Object.entries(attributes)) figure.setAttribute(name, value);
    if (grid) figure.appendChild(owner.createElement("pre")).textContent = grid;
    figure.style.margin = "1em 0";
    block.after(figure);
    block.style.setProperty("display", "none", "important");
  } catch (error) {
    complain(block, error as Error);
  }
}

async function complain(block: Element, error: Error): Promise<void> {
  const words = await loadWords(languageOf(languageTag(block))).catch(() => en);
  const complaint = block.ownerDocument.createElement("p");
  complaint.setAttribute("role", "alert");
  complaint.textContent = messageOf(error, words.settings);
  Object.assign(complaint.style, {
    padding: "0.5em 0.8em",
    border: "2px solid #d9483b",
    borderRadius: "0.5em",
  });
  block.before(complaint);
}
