// A fenced block: `name: value` lines, and after them perhaps a grid.

import { quoted, Refusal, type Saying } from "./refusal.js";
import { ATTRIBUTES, type Attributes, isAttributeName, isFlag } from "./schema.js";
import { nearest } from "./spelling.js";
import { parseFlag } from "./syntax.js";

export interface Block {
  attributes: Attributes & { id?: string };
  grid?: string;
}

/** The name and the value of a setting. A grid's title, such as `Input:`, has a capital and is none. */
function settingIn(line: string): [string, string] | undefined {
  if (isFlag(line.trim())) return [line.trim(), ""];
  const [, word = "", value = ""] = /^([a-z][a-z-]+) ?[:\uff1a](.*)$/i.exec(line.trim()) ?? [];
  const name = word.toLowerCase();
  // Quotes are a habit from front matter.
  const bare = value.trim().replace(/^(["'])(.*)\1$/, "$2");
  return word && (word === name || isAttributeName(name)) ? [name, bare] : undefined;
}

const refusalAt = (index: number, cause: Saying) =>
  new Refusal((say) => say.block.refused(index + 1, cause(say)));

/** The reader of grids would pass over a misplaced setting as a title. */
function refuseSettingsIn(lines: string[], gridStart: number): void {
  const [, equated = ""] = /^\s*([a-z-]+) ?= ?[^[{(\s]/.exec(lines[gridStart] ?? "") ?? [];
  if (isAttributeName(equated)) throw refusalAt(gridStart, (say) => say.block.form(equated));
  for (const [index, line] of lines.entries()) {
    if (index <= gridStart) continue;
    const [name = ""] = settingIn(line) ?? [];
    // `board:` may well title a grid.
    if (isAttributeName(name) && !/:\s*$/.test(line))
      throw refusalAt(index, (say) => say.block.late(name, gridStart + 1));
  }
}

export function readBlock(text: string): Block {
  const lines = text.split(/\r\n?|\n/);
  const attributes: Record<string, string> = {};
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    const [name, value = ""] = settingIn(line) ?? [];
    if (!name) {
      refuseSettingsIn(lines, index);
      if (attributes.board) throw refusalAt(index, (say) => say.block.stray);
      // Empty lines in the settings' place keep the line numbers of an error true.
      const grid = lines.map((each, at) => (at < index && each.trim() ? "" : each));
      return { attributes, grid: grid.join("\n") };
    }
    if (!isAttributeName(name) && name !== "id")
      throw refusalAt(index, (say) => say.unknown(quoted(name), nearest(name, ATTRIBUTES)));
    if (name in attributes) throw refusalAt(index, (say) => say.repeated(name));
    attributes[name] = value;
    if (!isFlag(name)) continue;
    const isOn = parseFlag(value, name);
    if (isOn === undefined) throw refusalAt(index, (say) => say.block.flag(name));
    attributes[name] = isOn ? "" : "false";
  }
  return { attributes };
}

export function writeBlock(attributes: Attributes, grid = ""): string {
  const lines = Object.entries(attributes).flatMap(([name, value]) => {
    const text = value?.replace(/\s+/g, " ").trim();
    if (isFlag(name) && text === "") return `${name}: true`;
    if (!text) return [];
    // `readBlock` takes one pair of quotes off.
    return /^(["']).*\1$/.test(text) ? `${name}: "${text}"` : `${name}: ${text}`;
  });
  return ["```knightwave", ...lines, ...(grid ? ["", grid.trimEnd()] : []), "```"].join("\n");
}
