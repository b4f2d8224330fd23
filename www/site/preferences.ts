// The reader's language and theme, kept in this browser only.

import { languageOf } from "../words/phrase.js";

const root = document.documentElement;

/** Storage may be switched off, and then nothing is kept. */
function stored(name: string, value?: string): string | null {
  try {
    if (value) localStorage.setItem(`knightwave.${name}`, value);
    return localStorage.getItem(`knightwave.${name}`);
  } catch {
    return null;
  }
}

export function setLanguage(tag: string): void {
  root.lang = languageOf(tag) === "zh" ? "zh-Hans" : "en";
}

export function setTheme(theme: string): void {
  root.dataset.theme = theme;
}

export const preferredLanguage = (): string => stored("language") ?? navigator.language;

export function restoreTheme(): void {
  setTheme(stored("theme") ?? "auto");
}

export function keepLanguage(tag: string): void {
  stored("language", tag);
}

export function toggleLanguage(): void {
  setLanguage(languageOf(root.lang) === "zh" ? "en" : "zh");
  keepLanguage(root.lang);
}

export function toggleTheme(): void {
  setTheme(getComputedStyle(root).colorScheme === "dark" ? "light" : "dark");
  stored("theme", root.dataset.theme);
}
