// Errors that can be told in any language.

import { settings as english, type SettingWords } from "../words/en/settings.js";

export type Saying = (words: SettingWords) => string;

/** A setting that cannot be used. Like the wasm's errors, its own message is in English. */
export class Refusal extends Error {
  constructor(readonly say: Saying) {
    super(say(english));
  }
}

export const messageOf = (error: Error, words: SettingWords): string =>
  error instanceof Refusal ? error.say(words) : words.fault(error);

const LONGEST_QUOTE = 40;

/** As much of a user's text as a message quotes. */
export const quoted = (text: string): string => text.slice(0, LONGEST_QUOTE);

export function refuseValue(name: string, text: string, expected: Saying): never {
  const shown = text.length > LONGEST_QUOTE ? `${quoted(text)}…` : text;
  throw new Refusal((words) => words.refused(name, shown, expected(words)));
}
