// Fetches the wasm, and the parts that a default figure does without.

import { importPart } from "../parts.js";
import { en, type Words } from "../words/en.js";
import type { Language } from "../words/phrase.js";

export const chinesePart = () => import("./zh.js");
export const teachPart = () => import("../teach/teach.js");
export const toolsPart = () => import("./tools/tools.js");
export const authorPart = () => import("../author/author.js");
export const markdownPart = () => import("./markdown.js");
export const warningsPart = () => import("./warnings.js");
export const answerPart = () => import("./answer.js");
export const programPart = () => import("./program.js");
export const imagePart = () => import("../export/image.js");

/** Even a loaded module takes a task to import again, which a drag cannot spare. */
const loaded = new Map<() => Promise<unknown>, unknown>();

/** Puts a failure to load in the reader's words. */
export const explained = <Result>(loading: Promise<Result>, { errors }: Words): Promise<Result> =>
  loading.catch(({ message }: Error) => {
    const blocked =
      !globalThis.WebAssembly || /unsafe-eval|CSP|content security|disallowed/i.test(message);
    const reason = (blocked ? errors.blocked : errors.unloaded)(message);
    throw Object.assign(new Error(reason), { name: "LoadError" });
  });

/** Loads a part once. A failure is not kept, so the next figure tries again. */
export async function load<Part>(importer: () => Promise<Part>, words: Words): Promise<Part> {
  if (!loaded.has(importer)) loaded.set(importer, await explained(importPart(importer), words));
  return loaded.get(importer) as Part;
}

export const loadWords = async (language: Language): Promise<Words> =>
  language === "zh" ? (await load(chinesePart, en)).zh : en;
