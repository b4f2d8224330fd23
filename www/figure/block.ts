// A fenced block: `name: value` lines, and after them perhaps a grid.

import { ATTRIBUTES, type Attributes, isAttributeName } from "../attributes.js";
import { nearest } from "../scenes/slips.js";
import type { Language } from "../words/phrase.js";

const WORDS = {
  en: {
    fault: (line: number, cause: string) => `Line ${line} of this knightwave block: ${cause}`,
    unknown: (name: string, meant?: string) =>
      `"${name}" is not a setting.${meant ? ` Did you mean "${meant}"?` : ""}`,
    repeated: (name: string) => `"${name}" is given twice.`,
  },
  zh: {
    fault: (line: number, cause: string) => `此 knightwave 代码块的第 ${line} 行：${cause}`,
    unknown: (name: string, meant?: string) =>
      `没有名为“${name}”的设置。${meant ? `是不是想写“${meant}”？` : ""}`,
    repeated: (name: string) => `“${name}”出现了两次。`,
  },
};

/** The name and the value of a setting. A grid's title, such as `Input:`, has a capital and is none. */
function settingIn(line: string): [string, string] | undefined {
  const [, word = "", value = ""] = /^([a-z][a-z-]+) ?[:：](.*)$/i.exec(line.trim()) ?? [];
  const name = word.toLowerCase();
  return word && (word === name || isAttributeName(name)) ? [name, value.trim()] : undefined;
}

export function readFenced(
  text: string,
  language: Language,
): { attributes: Attributes & { id?: string }; grid?: string } {
  const [words, lines] = [WORDS[language], text.split(/\r\n?|\n/)];
  const values = new Map<string, string>();
  let place = 0;
  for (; place < lines.length; place++) {
    const line = lines[place] ?? "";
    if (!line.trim()) continue;
    const [name, value = ""] = settingIn(line) ?? [];
    if (!name) break;
    const refuse = (cause: string) => new Error(words.fault(place + 1, cause));
    if (!isAttributeName(name) && name !== "id")
      throw refuse(words.unknown(name.slice(0, 40), nearest(name, ATTRIBUTES)));
    if (values.has(name)) throw refuse(words.repeated(name));
    // Quotes are a habit from front matter.
    values.set(name, /^(["'])(.*)\1$/.exec(value)?.[2] ?? value);
  }
  const attributes = Object.fromEntries(values);
  // Blank lines in the settings' place keep the line numbers of an error true.
  const grid = "\n".repeat(place) + lines.slice(place).join("\n");
  return place < lines.length ? { attributes, grid } : { attributes };
}
