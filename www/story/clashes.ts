// Settings that make no sense together. A figure refuses them, and the page does not offer them.

import type { AttributeName, Attributes } from "../attributes.js";
import { isContrast } from "../engine/contrasts.js";
import { tidy } from "./reader.js";

/** One value of an attribute. */
export type Setting = [name: AttributeName, value: string];

/** A table is compared with one plain flood, and has its own picture. */
const NOT_WITH_TABLE: [AttributeName, RegExp][] = [
  ["mistake", /./],
  ["predict", /./],
  ["panels", /./],
  ["versus", /./],
  ["mud", /./],
  ["parents", /^/],
  ["view", /tree/],
  ["numbers", /order|routes/],
  ["search", /depth|dijkstra|star|compare/],
];

function besideTable(attributes: Attributes): [Setting, Setting] | undefined {
  for (const [name, values] of NOT_WITH_TABLE) {
    const value = attributes[name];
    if (value !== undefined && values.test(tidy(value)))
      return [
        ["table", ""],
        [name, name === "mud" ? "" : tidy(value)],
      ];
  }
  return undefined;
}

/** The first two that clash. A mistake runs its own search, and so has none. */
export function clashIn(attributes: Attributes): [Setting, Setting] | undefined {
  const setting = (name: AttributeName): Setting => [name, tidy(attributes[name] ?? "")];
  const [search, versus, predict, numbers] = (
    ["search", "versus", "predict", "numbers"] as const
  ).map(setting) as [Setting, Setting, Setting, Setting];
  if (attributes.table) return besideTable(attributes);
  if (attributes.mistake) return undefined;
  const unlayered = [search, versus].find(([, value]) => isContrast(value));
  const racing = versus[1] ? versus : unlayered;
  if (versus[1] && (search[1] === "compare" || search[1] === versus[1])) return [versus, search];
  if (racing && predict[1] && (versus[1] || predict[1] !== "square")) return [predict, racing];
  if (racing && /chart/i.test(attributes.panels ?? "")) return [["panels", "chart"], racing];
  return unlayered && numbers[1] === "routes" ? [numbers, unlayered] : undefined;
}

/** Some changes, and those that take away whatever would clash with them. */
export function reconciled(now: Attributes, changes: Attributes): Attributes {
  const clash = clashIn({ ...now, ...changes });
  if (!clash) return changes;
  const [name, value] = clash.find(([each]) => !(each in changes)) ?? clash[0];
  const rest = { ...now, ...changes }[name]?.split(/[\s,]+/).filter((each) => tidy(each) !== value);
  const other = changes.versus === "one-way" ? "two-way" : "one-way";
  return reconciled(now, {
    ...changes,
    [name]: name === "search" ? other : rest?.join(" ") || undefined,
  });
}

/** Whether a setting can be added without taking another away. */
export const allows = (now: Attributes, setting: Attributes): boolean =>
  !clashIn({ ...now, ...setting });
