// Keys for the whole page. The figure has its own while it has focus.

import type { History } from "./history.js";
import type { Page } from "./page.js";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };

export function listenForShortcuts({ figure }: Page, history: History): void {
  addEventListener("keydown", (event) => {
    const target = event.target as Element;
    if (event.defaultPrevented || event.altKey || target.closest("input, textarea, select, dialog"))
      return;
    const { key } = event;
    const scrolls = document.documentElement.scrollHeight > innerHeight + 1;
    const steps = scrolls && key.startsWith("Page") ? undefined : STEPS[key];
    if (event.ctrlKey || event.metaKey) {
      if (!/^[zy]$/i.test(key)) return;
      history.go(event.shiftKey || key === "y" ? 1 : -1);
    } else if (target === figure) return;
    else if (steps) figure.step += steps;
    else if (key !== " " || target !== document.body || scrolls) return;
    else if (figure.playing) figure.pause();
    else figure.play();
    event.preventDefault();
  });
}
