// Fetches what a figure needs besides its script: the wasm, and the words of another language.

import { loadEngine } from "../engine/load.js";
import { slot } from "../engine/slot.js";
import { importPart } from "../parts.js";
import { en, type Words } from "../words/en/index.js";
import type { Language } from "../words/phrase.js";

const loaded: Partial<Record<Language, Words>> = { en };

/** Puts a failure to load in the reader's words. */
export const explainingFailure = <Result>(
  loading: Promise<Result>,
  { errors }: Words,
): Promise<Result> =>
  loading.catch(({ message }: Error) => {
    const isBlocked =
      !globalThis.WebAssembly || /unsafe-eval|CSP|content security|disallowed/i.test(message);
    const reason = isBlocked ? errors.blocked(message) : errors.unloaded(message);
    throw Object.assign(new Error(reason), { name: "LoadError" });
  });

/** A failure is not kept, so the next figure tries again. */
export async function loadWords(language: Language): Promise<Words> {
  const chinese = () => import("../words/zh/index.js");
  loaded[language] ??= (await explainingFailure(importPart(chinese), en)).zh;
  return loaded[language];
}

export const loadWasm = (words: Words): Promise<void> => explainingFailure(loadEngine(), words);

/** Undefined until a figure in this language has all that it needs. */
export const wordsIfLoaded = (language: Language): Words | undefined =>
  slot.engine && loaded[language];
