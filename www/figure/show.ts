// Loads what a figure needs, and solves its problem in slices.

import { engine, figureSlot } from "../engine/engine.js";
import { load } from "../engine/load.js";
import type { Summary, Tally } from "../engine/records.js";
import { fetchWasm, figureUrl } from "../engine/source.js";
import type { Run } from "../generated/knightwave.js";
import { pathScene } from "../scenes/path.js";
import { rescueScene } from "../scenes/rescue.js";
import type { Player, Scene, SceneContext } from "../scenes/scene.js";
import { yieldToPage } from "../timing.js";
import { en, type Words } from "../words/en.js";
import type { Language } from "../words/phrase.js";
import { readSetup, type Setup, type Source } from "./setup.js";

/** A solved problem, ready to be played. */
export interface Show {
  setup: Setup;
  scene: Scene;
  /** Keeps the search alive through one more `free`. */
  hold(): void;
  free(): void;
}

export interface Job {
  language: Language;
  words: Words;
  player: Player;
  /** Aborted when a newer problem takes over. */
  signal: AbortSignal;
  /** From 0 to 1, once a search has outlasted a few frames. */
  progress(share: number): void;
}

const TILES_PER_CHECK = 40_000;
const SLICE_MS = 12;
const QUIET_MS = 60;

/** Loads a part once. A failure is not kept, so the next figure tries again. */
function onDemand<Part>(fetchPart: () => Promise<Part>): (words: Words) => Promise<Part> {
  let part: Part | undefined;
  return async (words) => {
    try {
      part ??= await fetchPart();
      return part;
    } catch (error) {
      const { message } = error as Error;
      const blocked =
        !globalThis.WebAssembly || /unsafe-eval|CSP|content security|disallowed/i.test(message);
      throw new Error((blocked ? words.errors.blocked : words.errors.unloaded)(message));
    }
  };
}

const wasm = onDemand(() => load(figureSlot, () => fetchWasm(figureUrl())));
const chinese = onDemand(() => import("../parts/zh.js"));
const teaching = onDemand(() => import("../parts/teach.js"));
const infinite = onDemand(() => import("../parts/infinite.js"));
export const loadExporter = onDemand(() => import("../parts/image.js"));

export const loadWords = async (language: Language): Promise<Words> =>
  language === "zh" ? (await chinese(en)).zh : en;

export async function prepareShow(source: Source, job: Job): Promise<Show> {
  const { words, language, player, signal } = job;
  const { by, panels, predict, mistake } = source.attributes;
  const taught = (by && by !== "layer") || panels || predict || mistake;
  const [tools] = await Promise.all([taught ? teaching(words) : undefined, wasm(words)]);
  signal.throwIfAborted();

  const setup = readSetup(tools?.adjust(source, words) ?? source, words);
  const runs: Run[] = [];
  let scene: Scene | undefined;
  let holders = 1;
  const free = () => {
    if (--holders) return;
    scene?.free?.();
    for (const run of runs) run.free();
    setup.grid?.free();
  };
  const context: SceneContext = {
    setup,
    words,
    language,
    player,
    async solve(problem) {
      if (!setup.grid) throw new Error(words.errors.noBoard);
      const run = engine().Run.on(setup.grid, problem);
      runs.push(run);
      await advance(run, job);
      return run;
    },
  };
  try {
    if (setup.scene === "infinite") scene = (await infinite(words)).infiniteScene(context);
    else scene = await (setup.scene === "rescue" ? rescueScene : pathScene)(context);
    signal.throwIfAborted();
    scene = tools?.teach(scene, context) ?? scene;
    return { setup, scene, hold: () => holders++, free };
  } catch (error) {
    free();
    throw error;
  }
}

async function advance(run: Run, { signal, progress }: Job): Promise<void> {
  const began = performance.now();
  let rested = began;
  while (!run.advance(TILES_PER_CHECK)) {
    if (performance.now() - rested < SLICE_MS) continue;
    if (performance.now() - began > QUIET_MS) {
      const { rounds, open }: Summary = run.summary();
      const tallies: Tally[] = run.tallies(rounds);
      progress(tallies.reduce((sum, { reached }) => sum + reached, 0) / open);
    }
    await yieldToPage();
    signal.throwIfAborted();
    rested = performance.now();
  }
}
