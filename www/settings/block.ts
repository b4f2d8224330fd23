// A fenced block: `name: value` lines, and after them perhaps a grid or a graph.

import { quoted, Refusal, type Saying } from "./refusal.js";
import { SCENES, takes } from "./scenes.js";
import { ATTRIBUTES, type Attributes, isAttributeName, isFlag, SCENE_NAMES } from "./schema.js";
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

/** A graph's adjacency lines look like settings. There, a line is one only if the scene takes its name. */
function settingReader(lines: string[]): typeof settingIn {
  const [, named = ""] = lines.map(settingIn).find((setting) => setting?.[0] === "scene") ?? [];
  const scene = SCENE_NAMES.find((each) => each === named.toLowerCase());
  if (!scene || !SCENES[scene].hasGraph) return settingIn;
  const taken = ["id", ...ATTRIBUTES.filter((name) => takes(scene, name))];
  // Above the first empty line, a name that is nearly a setting's is taken to be misspelt.
  const head =
    lines
      .join("\n")
      .trim()
      .split(/\n\s*\n/, 1)[0]
      ?.split("\n") ?? [];
  return (line) => {
    const setting = settingIn(line);
    const [name = ""] = setting ?? [];
    const isMisspelt = name.length > 3 && head.includes(line) && nearest(name, taken);
    return taken.includes(name) || isMisspelt ? setting : undefined;
  };
}

const refusalAt = (index: number, cause: Saying) =>
  new Refusal((say) => say.block.refused(index + 1, cause(say)));

/** The reader of grids would pass over a misplaced setting as a title. */
function refuseSettingsIn(lines: string[], gridStart: number, read: typeof settingIn): void {
  const [, equated = ""] = /^\s*([a-z-]+) ?= ?[^[{(\s]/.exec(lines[gridStart] ?? "") ?? [];
  if (isAttributeName(equated)) throw refusalAt(gridStart, (say) => say.block.form(equated));
  for (const [index, line] of lines.entries()) {
    if (index <= gridStart) continue;
    const [name = ""] = read(line) ?? [];
    // `board:` may well title a grid.
    if (isAttributeName(name) && !/:\s*$/.test(line))
      throw refusalAt(index, (say) => say.block.late(name, gridStart + 1));
  }
}

export function readBlock(text: string): Block {
  const lines = text.split(/\r\n?|\n/);
  const attributes: Record<string, string> = {};
  const read = settingReader(lines);
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    const [name, value = ""] = read(line) ?? [];
    if (!name) {
      refuseSettingsIn(lines, index, read);
      if (attributes.board || attributes.edges) throw refusalAt(index, (say) => say.block.stray);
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
