// Finds the text board that an author put in the element, whatever the host has made of it.

/** What themes add to a block: buttons, and the line numbers of Pygments, Rouge, Chroma and Prism. */
const TRIMMINGS = "button,[role=button],[aria-hidden=true],.linenos,.lineno,.ln,.lnt";

function textOf(pre: Element): string {
  const copy = (pre.querySelector("code") ?? pre).cloneNode(true) as Element;
  for (const trimming of copy.querySelectorAll(TRIMMINGS)) trimming.remove();
  // Rich-text editors break lines with `<br>`, and Markdown may put a newline after it.
  for (const lineBreak of copy.querySelectorAll("br"))
    lineBreak.replaceWith(lineBreak.nextSibling?.nodeValue?.startsWith("\n") ? "" : "\n");
  return copy.textContent ?? "";
}

export function textBoard(holder: Element): string | undefined {
  const blocks = holder.matches("pre")
    ? [holder]
    : holder.querySelectorAll("pre:not([slot], [slot] *)");
  const texts = Array.from(blocks, textOf);
  // Line numbers may have a block of their own, before the board.
  return texts.find((text) => /[^\d\s]/.test(text)) ?? texts.at(-1);
}

/**
 * Markdown may open the element inside a paragraph, and a `<pre>` ends both. The element then takes
 * a copy, since a framework may own the block, and hides the block until the signal aborts.
 */
export function reclaimTextBoard(host: Element, signal: AbortSignal): void {
  const { parentElement: paragraph, ownerDocument } = host;
  if (ownerDocument.readyState === "loading") {
    const again = () => reclaimTextBoard(host, signal);
    ownerDocument.addEventListener("DOMContentLoaded", again, { signal });
    return;
  }
  const block = paragraph?.matches("p") && (paragraph.nextElementSibling as HTMLElement | null);
  if (!block || host.nextSibling || host.firstElementChild || host.matches("[board], [edges]"))
    return;
  const text = textBoard(block) ?? "";
  const signs = text.replace(/\s/g, "");
  const isBoard = signs.replace(/[.#@KNST]/g, "").length < signs.length / 2;
  // The element's end tag leaves an empty paragraph. Without one, the block may be the post's.
  const enclosed = signs && block.nextElementSibling?.matches("p:empty");
  if (!isBoard && !enclosed) return;
  if (block.querySelector("code") && !enclosed) {
    console.warn("The board after this tag is not in it. Put the tag on a line of its own.", host);
    return;
  }
  const copy = host.appendChild(ownerDocument.createElement("pre"));
  const { display } = block.style;
  copy.textContent = text;
  block.style.display = "none";
  signal.addEventListener("abort", () => Object.assign(block.style, { display }));
}
