// Solves a problem in slices, and has its scene tell the story.

import tellers from "scenes:story";
import { loadEngine, loadExtendedEngine } from "../engine/figure-wasm.js";
import { engine } from "../engine/slot.js";
import { Solved } from "../engine/solved.js";
import type { Search } from "../generated/extended.js";
import { sceneFor } from "../scenes/registry.js";
import { Reader } from "../story/reader.js";
import type { Context, Setup, Source, Teller } from "../story/scene.js";
import type { Story } from "../story/story.js";
import { yieldToPage } from "../timing.js";
import type { Words } from "../words/en.js";
import { explained, load, teachPart } from "./loading.js";
import type { Player } from "./player.js";
import { readSetup } from "./setup.js";

/** A solved problem, ready to be played. */
export interface Solution {
  setup: Setup;
  story: Story;
  /** Keeps its wasm handles alive through one more `free`. */
  hold(): void;
  free(): void;
}

const TILES_PER_CHECK = 40_000;
const SLICE_MS = 12;
const QUIET_MS = 60;

/** Loads the engine that a problem needs, and gives its teaching tools if it has any. */
export async function loadFor(
  source: Source,
  words: Words,
): Promise<Awaited<ReturnType<typeof teachPart>> | undefined> {
  const { by, panels, predict, mistake } = source.attributes;
  const taught = (by && by !== "layer") || panels || predict || mistake;
  const { endless } = sceneFor(source.attributes);
  const extended = taught || endless || (source.text !== undefined && !source.attributes.board);
  const [tools] = await Promise.all([
    taught ? load(teachPart, words) : undefined,
    explained(extended ? loadExtendedEngine() : loadEngine(), words),
  ]);
  return tools;
}

/** The signal aborts when a newer problem takes over. */
export async function solve(
  source: Source,
  player: Player,
  signal: AbortSignal,
): Promise<Solution> {
  const { words, language } = player.status;
  const tools = await loadFor(source, words);
  signal.throwIfAborted();

  const setup = readSetup(tools?.adjust(source, words) ?? source, words);
  const { board, scene } = setup;
  // Another figure may bring a new engine while this one searches.
  const wasm = engine();
  const handles: { free(): void }[] = board ? [board] : [];
  let holders = 1;
  const free = () => {
    if (!--holders) for (const handle of handles) handle.free();
  };
  const context: Context = {
    setup,
    reader: new Reader(setup.attributes, words),
    words,
    language,
    load: (fetchPart) => load(fetchPart, words),
    async solve(problem) {
      if (!board) throw new Error(words.errors.noBoard);
      const search = wasm.Search.on(board, problem);
      const place = handles.push(search) - 1;
      await advance(search, player, signal);
      const solved = new Solved(search, board.width());
      handles[place] = solved;
      return solved;
    },
  };
  try {
    const plain = await (tellers[scene.name] as Teller)(context);
    signal.throwIfAborted();
    const story = tools?.teach(plain, context, player, (handle) => handles.push(handle)) ?? plain;
    return { setup, story, hold: () => holders++, free };
  } catch (error) {
    free();
    throw error;
  }
}

async function advance(search: Search, player: Player, signal: AbortSignal): Promise<void> {
  const began = performance.now();
  let rested = began;
  while (!search.advance(TILES_PER_CHECK)) {
    // A printer does not wait.
    if (player.printing || performance.now() - rested < SLICE_MS) continue;
    if (performance.now() - began > QUIET_MS) {
      const { rounds, open } = search.summary();
      player.status.progress = search.counts(rounds).visited / open;
      player.refresh();
    }
    await yieldToPage();
    signal.throwIfAborted();
    rested = performance.now();
  }
}
