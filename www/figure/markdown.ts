// Puts a figure in the place of a fenced block. It loads once a page is seen to have one.

import { languageOf } from "../words/phrase.js";
import { readFenced } from "./block.js";
import { languageTag } from "./surroundings.js";
import { textBoard } from "./text-board.js";

/** What generators and themes wrap a block in, to be hidden with it. */
const WRAPPERS =
  "pre, .highlight, .highlighter-rouge, .codehilite, .code-toolbar, .language-knightwave";

/** The block stays in the page, hidden, since a framework may own it. */
export function replaceBlock(found: Element): void {
  let block = found as HTMLElement;
  while (block.parentElement?.matches(WRAPPERS)) block = block.parentElement;
  const { ownerDocument: owner } = block;
  const language = languageOf(languageTag(block));
  try {
    const { attributes, grid } = readFenced(textBoard(block) ?? block.textContent ?? "", language);
    const figure = owner.createElement("knight-wave");
    for (const [name, value = ""] of Object.entries(attributes)) figure.setAttribute(name, value);
    if (grid) figure.appendChild(owner.createElement("pre")).textContent = grid;
    figure.style.margin = "1em 0";
    block.after(figure);
    block.style.setProperty("display", "none", "important");
  } catch (error) {
    const complaint = owner.createElement("p");
    complaint.setAttribute("role", "alert");
    complaint.textContent = (error as Error).message;
    Object.assign(complaint.style, {
      padding: "0.5em 0.8em",
      border: "2px solid #d9483b",
      borderRadius: "0.5em",
    });
    block.before(complaint);
  }
}
