// The page for an iframe: one figure, whose attributes are the address's fragment.

import { writeAttributes } from "../settings/element.js";
import { readFragment } from "../settings/link.js";
import { messageOf } from "../settings/refusal.js";
import { ATTRIBUTES } from "../settings/schema.js";
import { languageOf } from "../words/phrase.js";
import { readPreferences } from "./link-preferences.js";
import { setLanguage, setTheme } from "./preferences.js";
import { PAGE_WORDS } from "./words.js";

const root = document.documentElement;

function start(): void {
  const complaint = document.querySelector(".error") as HTMLElement;
  const figure = document.createElement("knight-wave");

  const open = () => {
    setLanguage(new URLSearchParams(location.hash.slice(1)).get("lang") ?? navigator.language);
    const words = PAGE_WORDS[languageOf(root.lang)];
    document.title = words.title;
    try {
      const given = readFragment(location.hash);
      const { theme, lang, ...attributes } = given;
      const { preferences, dropped } = readPreferences({ theme, lang });
      for (const { why } of dropped) console.warn("knight-wave:", why(words.settings));
      setTheme(preferences.theme ?? "auto");
      writeAttributes(figure, attributes, ATTRIBUTES);
      complaint.hidden = true;
      complaint.after(figure);
    } catch (error) {
      complaint.textContent = words.damagedLink(messageOf(error as Error, words.settings));
      complaint.hidden = false;
      return figure.remove();
    }
  };

  addEventListener("hashchange", open);
  open();
}

if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();
