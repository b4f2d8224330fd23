// Settings that cannot be obeyed together, as one table.

import { CONTRASTS, SEARCHES } from "../board/searches.js";
import { clashing, type Dropped, overruled, type Wish } from "./dropped.js";
import type { AttributeName, Settings, ValueOf } from "./schema.js";

type Choice<Value> = Value extends (infer Item)[] ? Item : Value;

/** Some settings: each with any value, or with one of those listed. */
export type Wishes = { [Name in AttributeName]?: "any" | readonly Choice<ValueOf<Name>>[] };

interface Rule {
  keep: Wishes;
  drop: Wishes;
  verdict: typeof overruled | typeof clashing;
}

/** In order. What one rule has dropped, the later ones do not see. */
const RULES: Rule[] = [
  {
    // A table is compared with one plain flood, and has a picture of its own.
    keep: {
      mistake: "any",
      predict: "any",
      panels: "any",
      versus: "any",
      mud: "any",
      parents: "any",
      view: ["tree"],
      numbers: ["order", "routes"],
      search: [...CONTRASTS, "compare"],
    },
    drop: { table: "any" },
    verdict: clashing,
  },
  { keep: { moves: "any" }, drop: { piece: "any" }, verdict: overruled },
  { keep: { mistake: "any" }, drop: { predict: "any", versus: "any" }, verdict: overruled },
  // The second search would give the answer away.
  { keep: { predict: "any" }, drop: { search: ["compare"] }, verdict: overruled },
  ...SEARCHES.map(
    (search): Rule => ({
      keep: { search: [search, "compare"] },
      drop: { versus: [search] },
      verdict: clashing,
    }),
  ),
  { keep: { versus: "any" }, drop: { predict: "any", panels: ["chart"] }, verdict: clashing },
  {
    // These searches have no layers.
    keep: { search: CONTRASTS, versus: CONTRASTS },
    drop: { predict: ["layer", "meeting"], panels: ["chart"], numbers: ["routes"] },
    verdict: clashing,
  },
  {
    keep: { predict: ["layer"], mistake: ["touch"] },
    drop: { by: ["square"] },
    verdict: overruled,
  },
  {
    keep: {
      predict: ["square"],
      mistake: ["alternate", "stack", "late-mark"],
      search: CONTRASTS,
      versus: "any",
    },
    drop: { by: ["layer"] },
    verdict: overruled,
  },
  // A still has no room for anything that goes step by step.
  {
    keep: { predict: "any", view: ["tree"], panels: "any" },
    drop: { strip: "any" },
    verdict: clashing,
  },
];

/** Those of the wishes that the settings hold. */
export function wishesIn(settings: Settings, wishes: Wishes): Wish[] {
  return (Object.keys(wishes) as AttributeName[]).flatMap((name): Wish[] => {
    const value = settings[name];
    const listed = wishes[name] as "any" | readonly unknown[];
    if (value === undefined || value === false) return [];
    const choices = (name === "panels" ? (value as string[]) : [value]) as unknown[];
    return choices
      .filter((choice) => listed === "any" || listed.includes(choice))
      .map((choice) => ({ name, value: typeof choice === "string" ? choice : undefined }));
  });
}

export function without(settings: Settings, { name, value }: Wish): Settings {
  const others =
    name === "panels" && value ? settings.panels?.filter((each) => each !== value) : [];
  return { ...settings, [name]: others?.length ? others : undefined };
}

/** The settings that are left, and those that gave way. */
export function settleClashes(given: Settings): { settings: Settings; dropped: Dropped[] } {
  let settings = given;
  const dropped: Dropped[] = [];
  for (const { keep, drop, verdict } of RULES) {
    const [kept] = wishesIn(settings, keep);
    if (!kept) continue;
    for (const wish of wishesIn(settings, drop)) {
      dropped.push(verdict(wish, kept));
      settings = without(settings, wish);
    }
  }
  return { settings, dropped };
}

const firstClash = (settings: Settings) =>
  settleClashes(settings).dropped.find(({ refused }) => refused);

/** Whether some more settings can be added without a clash. */
export const allows = (now: Settings, more: Settings): boolean => !firstClash({ ...now, ...more });

/** Some changes, with those that take away whatever would clash with them. */
export function makingRoom(now: Settings, changes: Settings): Settings {
  const settings = { ...now, ...changes };
  const { wish, by } = firstClash(settings) ?? {};
  if (!wish || !by) return changes;
  const loser = wish.name in changes && !(by.name in changes) ? by : wish;
  const otherSearch = changes.versus === "one-way" ? "two-way" : "one-way";
  const value = loser.name === "search" ? otherSearch : without(settings, loser)[loser.name];
  return makingRoom(now, { ...changes, [loser.name]: value });
}
