// Fetches the wasm, and the parts that a default figure does without.

import { en, type Words } from "../words/en.js";
import type { Language } from "../words/phrase.js";

export const chinesePart = () => import("./zh.js");
export const teachPart = () => import("../teach/teach.js");
export const imagePart = () => import("../export/image.js");

/** Even a loaded module takes a task to import again, which a drag cannot spare. */
const loaded = new Map<() => Promise<unknown>, unknown>();

/** Loads a part once. A failure is not kept, so the next figure tries again. */
export async function load<Part>(fetchPart: () => Promise<Part>, words: Words): Promise<Part> {
  try {
    if (!loaded.has(fetchPart)) loaded.set(fetchPart, await fetchPart());
    return loaded.get(fetchPart) as Part;
  } catch (error) {
    const { message } = error as Error;
    const blocked =
      !globalThis.WebAssembly || /unsafe-eval|CSP|content security|disallowed/i.test(message);
    throw new Error((blocked ? words.errors.blocked : words.errors.unloaded)(message));
  }
}

export const loadWords = async (language: Language): Promise<Words> =>
  language === "zh" ? (await load(chinesePart, en)).zh : en;
