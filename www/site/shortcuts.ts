// Keys for the whole page. The figure has its own while it has focus.

import type { Page } from "./page.js";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };

/** Where the sidebar stands under the figure, and is reached by scrolling. */
const STACKED = "(width < 62rem)";

const TEXT_FIELD = "textarea, input:not([type=checkbox])";

/** A field's own undo is for what has been typed and not yet taken. */
const hasOwnUndo = (field: Element | null): boolean =>
  field instanceof HTMLInputElement ? field.value !== field.defaultValue : !!field;

export function listenForShortcuts(page: Page): void {
  const { figure } = page;
  addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const { key } = event;
    if (event.defaultPrevented || event.altKey || target.closest("dialog")) return;
    const field = event.composedPath().find((node) => (node as Element).matches?.(TEXT_FIELD));
    // A presenter's remote sends Page Down. Once the figure is partly out of view, it scrolls again.
    const { top, bottom } = figure.getBoundingClientRect();
    const scrolls = top < 0 || bottom > innerHeight + 1 || matchMedia(STACKED).matches;
    const steps = scrolls && key.startsWith("Page") ? undefined : STEPS[key];
    if (event.ctrlKey || event.metaKey) {
      if (!/^[zy]$/i.test(key) || hasOwnUndo(target.closest(TEXT_FIELD))) return;
      const direction = event.shiftKey || key === "y" ? "redo" : "undo";
      page.attempt("board", () => page.store.travel(direction));
    } else if (target === figure || field) return;
    else if (steps) figure.step += steps;
    else if (key !== " " || !target.matches("body, #intro") || scrolls) return;
    else if (figure.playing) figure.pause();
    else figure.play();
    event.preventDefault();
  });
}
