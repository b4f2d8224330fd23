// Attributes that do nothing without another. They stay, since that one may yet be set.

import type { Dropped } from "./dropped.js";
import type { AttributeName, Attributes } from "./schema.js";

type IsIdle = (given: Attributes, hasGrid: boolean) => unknown;

const NEEDS: [name: AttributeName, needed: string, isIdle: IsIdle][] = [
  ["code", 'panels="code"', ({ panels = "" }) => !/code/i.test(panels)],
  ["mud-cost", "mud", ({ mud, legend, tool }) => !mud && !legend && tool !== "mud"],
  ["work", "predict", ({ predict }) => !predict],
  ["search", "to", ({ search, from, to, board }) => search === "compare" && board && from && !to],
  ["legend", "<pre>", (_, hasGrid) => !hasGrid],
];

export function idleAttributes(given: Attributes, hasGrid: boolean): Dropped[] {
  const idle = NEEDS.filter(([name, , isIdle]) => given[name] && isIdle(given, hasGrid));
  const notes = idle.map(
    ([name, needed]): Dropped => ({
      wish: { name },
      why: (say) => say.noEffect.without(name, needed),
    }),
  );
  if (given.directed !== undefined && !hasGrid)
    notes.push({
      wish: { name: "directed" },
      why: (say) => say.noEffect.without("directed", "<pre>"),
    });
  for (const name of ["autoplay", "loop"] as const) {
    if (given.strip && given[name] !== undefined)
      notes.push({ wish: { name }, why: (say) => say.noEffect.overruled(name, "strip") });
  }
  return notes;
}
