// Fetches what a figure needs besides its script: the wasm, and the words of another language.

import { loadEngine } from "../engine/load.js";
import { slot } from "../engine/slot.js";
import { importPart } from "../parts.js";
import { turnToArrive, yieldToPage } from "../timing.js";
import { en, type Words } from "../words/en/index.js";
import { type Language, languageOf } from "../words/phrase.js";
import type { Backlog } from "./backlog.js";
import type { Player } from "./player.js";

/** Larger boards are not searched until they are seen or asked for. */
const LARGEST_EAGER_AREA = 10_000;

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

/** Undefined until a figure in this language has all that it needs. */
export const wordsIfLoaded = (language: Language): Words | undefined =>
  slot.engine && loaded[language];

/** Says whether to go on and solve. A large board that nobody sees or waits for does not. */
export async function loadFor(
  player: Player,
  backlog: Backlog,
  isFirst: boolean,
  signal: AbortSignal,
): Promise<boolean> {
  const { status, host } = player;
  const takesTurns = isFirst && !player.printing;
  if (takesTurns) {
    await turnToArrive();
    player.flush();
  }
  const words = await loadWords(languageOf(host.languageTag()));
  signal.throwIfAborted();
  status.words = words;
  // Printing will leave time to search, but none to fetch, so even an unseen figure loads.
  await explainingFailure(loadEngine(), words);
  if (takesTurns) {
    const { width, height } = status.expected;
    if (!backlog.wanted && !player.visible && width * height > LARGEST_EAGER_AREA) return false;
    // A page's figures get their files at once. Each takes a task, and those in view go first.
    if (!player.visible) await yieldToPage();
    await yieldToPage();
  }
  signal.throwIfAborted();
  return true;
}
