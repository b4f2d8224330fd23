// Attributes that do nothing without another. They stay, since that one may yet be set.

import type { Dropped } from "./dropped.js";
import type { AttributeName, Attributes } from "./schema.js";

const NEEDS: [name: AttributeName, needed: string, isIdle: (given: Attributes) => unknown][] = [
  ["code", 'panels="code"', ({ panels = "" }) => !/code/i.test(panels)],
  ["mud-cost", "mud", ({ mud, legend, tool }) => !mud && !legend && tool !== "mud"],
  ["work", "predict", ({ predict }) => !predict],
  ["search", "to", ({ search, from, to, board }) => search === "compare" && board && from && !to],
];

export function idleAttributes(given: Attributes, hasGrid: boolean): Dropped[] {
  const idle = NEEDS.filter(([name, , isIdle]) => given[name] && isIdle(given));
  const lacks = idle.map(([name, needed]): [AttributeName, string] => [name, needed]);
  if (given.legend && !hasGrid) lacks.push(["legend", "<pre>"]);
  const notes = lacks.map(
    ([name, needed]): Dropped => ({
      wish: { name },
      why: (say) => say.noEffect.without(name, needed),
    }),
  );
  for (const name of ["autoplay", "loop"] as const) {
    if (given.strip && given[name] !== undefined)
      notes.push({ wish: { name }, why: (say) => say.noEffect.overruled(name, "strip") });
  }
  return notes;
}
