// A link may also choose the page's language, theme and tool. An unknown one leaves the rest of it whole.

import type { Dropped } from "../settings/dropped.js";
import { quoted } from "../settings/refusal.js";
import { type Attributes, entryOf } from "../settings/schema.js";
import { nearest } from "../settings/spelling.js";
import { tidy } from "../settings/syntax.js";

const LANGUAGES = ["en", "zh"];

export function readPreferences(given: Attributes): {
  preferences: Attributes;
  dropped: Dropped[];
} {
  const preferences: Attributes = {};
  const dropped: Dropped[] = [];
  for (const name of ["lang", "theme", "tool"] as const) {
    const written = tidy(given[name] ?? "");
    const value = name === "lang" ? written.replace(/-.*/, "") : written;
    const choices = entryOf(name).syntax.choices ?? LANGUAGES;
    if (choices.includes(value)) preferences[name] = value;
    else if (value) {
      // Two letters are too few to be misspelt.
      const meant = (name !== "lang" && nearest(value, choices)) || choices.join(" / ");
      const why: Dropped["why"] = (say) => say.noEffect.meant(`${name}=${quoted(written)}`, meant);
      dropped.push({ wish: { name }, why });
    }
  }
  return { preferences, dropped };
}
