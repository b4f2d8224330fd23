// The page for an iframe: one figure, whose attributes are the address's fragment.

import { ATTRIBUTES, writeAttributes } from "../attributes.js";
import { languageOf } from "../words/phrase.js";
import { readFragment, readSettings } from "./link.js";
import { setLanguage, setTheme } from "./preferences.js";
import { pageWords } from "./words.js";

const root = document.documentElement;

function start(): void {
  const complaint = document.querySelector(".error") as HTMLElement;
  const figure = document.createElement("knight-wave");

  // The board takes the height that the words and controls leave.
  const fit = () => {
    const overflows = (height: string) => {
      figure.style.setProperty("--kw-board-height", height);
      return figure.scrollHeight > figure.clientHeight;
    };
    if (!overflows("none")) return;
    let [fits, tooTall] = [0, figure.clientHeight];
    while (tooTall - fits > 1) {
      const middle = (fits + tooTall) >> 1;
      if (overflows(`${middle}px`)) tooTall = middle;
      else fits = middle;
    }
    overflows(`${fits}px`);
  };

  const open = async () => {
    setLanguage(new URLSearchParams(location.hash.slice(1)).get("lang") ?? navigator.language);
    const words = pageWords[languageOf(root.lang)];
    document.title = words.title;
    try {
      const given = readFragment(location.hash, words);
      const { theme, lang, ...attributes } = given;
      const { settings, slips } = readSettings({ theme, lang });
      for (const slip of slips) console.warn("knight-wave:", words.slip(...slip));
      setTheme(settings.theme ?? "auto");
      writeAttributes(figure, attributes, ATTRIBUTES);
      complaint.hidden = true;
      complaint.after(figure);
    } catch (error) {
      complaint.textContent = words.damagedLink((error as Error).message);
      complaint.hidden = false;
      return figure.remove();
    }
    await customElements.whenDefined("knight-wave");
    // The figure explains a refused value itself.
    await figure.ready.then(fit, () => {});
  };

  addEventListener("hashchange", open);
  addEventListener("resize", fit);
  open();
}

if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();
