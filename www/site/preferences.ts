// The reader's language and theme, kept in this browser only.

import { languageOf } from "../words/phrase.js";

const root = document.documentElement;

/** Storage may be switched off, and then a choice lasts until the page is left. */
const chosen = new Map<string, string>();

function stored(name: string, value?: string): string | null | undefined {
  if (value) chosen.set(name, value);
  try {
    if (value) localStorage.setItem(`knightwave.${name}`, value);
    return chosen.get(name) ?? localStorage.getItem(`knightwave.${name}`);
  } catch {
    return chosen.get(name);
  }
}

export function setLanguage(tag: string): void {
  const lang = languageOf(tag) === "zh" ? "zh-Hans" : "en";
  if (root.lang !== lang) root.lang = lang;
}

export function setTheme(theme: string): void {
  if (root.dataset.theme !== theme) root.dataset.theme = theme;
}

export const preferredLanguage = (): string => stored("language") ?? navigator.language;

export const preferredTheme = (): string => stored("theme") ?? "auto";

export function restoreTheme(): void {
  setTheme(preferredTheme());
}

export function keepLanguage(tag: string): void {
  stored("language", tag);
}

export function toggleLanguage(): void {
  setLanguage(languageOf(root.lang) === "zh" ? "en" : "zh");
  keepLanguage(root.lang);
}

export function toggleTheme(): void {
  const theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  setTheme(theme);
  stored("theme", theme);
}
