// A fenced block: `name: value` lines, and after them perhaps a grid.

import { ATTRIBUTES, type Attributes, FLAGS, isAttributeName } from "../attributes.js";
import { nearest } from "../scenes/slips.js";
import type { Language } from "../words/phrase.js";

const WORDS = {
  en: {
    fault: (line: number, cause: string) => `Line ${line} of this knightwave block: ${cause}`,
    unknown: (name: string, meant?: string) =>
      `"${name}" is not a setting.${meant ? ` Did you mean "${meant}"?` : ""}`,
    repeated: (name: string) => `"${name}" is given twice.`,
    form: (name: string) => `write a setting as "${name}: value".`,
    flag: (name: string) => `"${name}" is true or false.`,
    late: (name: string, line: number) =>
      `"${name}" comes after line ${line}, which is not "name: value" and so begins the grid.`,
    stray: 'this is not "name: value", and a block with "board" has no grid.',
  },
  zh: {
    fault: (line: number, cause: string) => `此 knightwave 代码块的第 ${line} 行：${cause}`,
    unknown: (name: string, meant?: string) =>
      `没有名为“${name}”的设置。${meant ? `是不是想写“${meant}”？` : ""}`,
    repeated: (name: string) => `“${name}”出现了两次。`,
    form: (name: string) => `设置应写作“${name}: 值”。`,
    flag: (name: string) => `“${name}”只能是 true 或 false。`,
    late: (name: string, line: number) =>
      `“${name}”写在了第 ${line} 行之后，而那一行不是“名称: 值”，已被当作网格的开头。`,
    stray: "这一行不是“名称: 值”，而写了 board 的代码块不能再有网格。",
  },
};

const isFlag = (name: string): boolean => isAttributeName(name) && FLAGS.includes(name);

/** The name and the value of a setting. A grid's title, such as `Input:`, has a capital and is none. */
function settingIn(line: string): [string, string] | undefined {
  if (isFlag(line.trim())) return [line.trim(), ""];
  const [, word = "", value = ""] = /^([a-z][a-z-]+) ?[:\uff1a](.*)$/i.exec(line.trim()) ?? [];
  const name = word.toLowerCase();
  // Quotes are a habit from front matter.
  const bare = value.trim().replace(/^(["'])(.*)\1$/, "$2");
  return word && (word === name || isAttributeName(name)) ? [name, bare] : undefined;
}

export function readFenced(
  text: string,
  language: Language,
): { attributes: Attributes & { id?: string }; grid?: string } {
  const [words, lines] = [WORDS[language], text.split(/\r\n?|\n/)];
  const refuse = (place: number, cause: string) => new Error(words.fault(place + 1, cause));
  const values = new Map<string, string>();
  let place = 0;
  for (; place < lines.length; place++) {
    const line = lines[place] ?? "";
    if (!line.trim()) continue;
    const [name, value = ""] = settingIn(line) ?? [];
    if (!name) break;
    if (!isAttributeName(name) && name !== "id")
      throw refuse(place, words.unknown(name.slice(0, 40), nearest(name, ATTRIBUTES)));
    if (values.has(name)) throw refuse(place, words.repeated(name));
    if (!isFlag(name)) values.set(name, value);
    else if (/^(|true|yes|on)$/i.test(value)) values.set(name, "");
    else if (/^(false|no|off)$/i.test(value)) values.set(name, "false");
    else throw refuse(place, words.flag(name));
  }
  const attributes = Object.fromEntries(values);
  if (place === lines.length) return { attributes };

  // The reader of grids would pass over these lines as titles.
  const [, equated = ""] = /^\s*([a-z-]+) ?= ?[^[{(\s]/.exec(lines[place] ?? "") ?? [];
  if (isAttributeName(equated)) throw refuse(place, words.form(equated));
  for (let at = place + 1; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const [late = ""] = settingIn(line) ?? [];
    // `board:` may well title a grid.
    if (isAttributeName(late) && !/:\s*$/.test(line)) throw refuse(at, words.late(late, place + 1));
  }
  if (values.get("board")) throw refuse(place, words.stray);
  // Empty lines in the settings' place keep the line numbers of an error true. Spaces may be a row.
  const grid = lines.map((line, at) => (at < place && line.trim() ? "" : line));
  return { attributes, grid: grid.join("\n") };
}
