// Solves a problem in slices, and has its scene tell the story.

import narrators from "scenes:story";
import type { Attributes } from "../attributes.js";
import { loadEngine, loadExtendedEngine, loadGridReader } from "../engine/figure-wasm.js";
import { engine, gridReader } from "../engine/slot.js";
import { Solved } from "../engine/solved.js";
import type { Search } from "../generated/extended.js";
import type { Drawing } from "../generated/grid.js";
import { drawnIn, impliedScene, sceneFor, sceneNamed } from "../scenes/registry.js";
import { Reader, tidy } from "../story/reader.js";
import type { Context, Narrator, Scene, Setup, Source, Teller } from "../story/scene.js";
import type { Story } from "../story/story.js";
import { yieldToPage } from "../timing.js";
import type { Words } from "../words/en.js";
import { authorPart, explained, load, teachPart } from "./loading.js";
import type { Player } from "./player.js";
import { inAxes, readSetup } from "./setup.js";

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

async function tellerOf({ name }: Scene, words: Words): Promise<Teller> {
  const narrator = narrators[name] as Narrator;
  return ("tell" in narrator ? narrator : await load(narrator.fetchPart, words)).tell;
}

/** Loads a scene's teller, and the engine that it needs for these attributes. */
function loadScene(
  scene: Scene,
  given: Attributes,
  taught: boolean,
  words: Words,
): Promise<unknown> {
  const extended = taught || scene.needsExtended?.(given);
  const loading = extended ? loadExtendedEngine() : loadEngine();
  return Promise.all([tellerOf(scene, words), explained(loading, words)]);
}

async function readDrawing(
  { text, attributes }: Source,
  words: Words,
): Promise<Drawing | undefined> {
  if (text === undefined || attributes.board || sceneFor(attributes).endless) return undefined;
  await explained(loadGridReader(), words);
  return gridReader().read(text, new Reader(attributes, words).legend());
}

interface Loaded {
  drawing: Drawing | undefined;
  tools: Awaited<ReturnType<typeof teachPart>> | undefined;
  author: Awaited<ReturnType<typeof authorPart>> | undefined;
}

/** Loads all that a problem needs. It gives its text as read, and the parts that dress its story. */
export async function loadFor(source: Source, words: Words): Promise<Loaded> {
  const given = source.attributes;
  const { by, panels, predict, mistake, numbers = "", marks, strip } = given;
  const taught =
    !!((by && by !== "layer") || panels || predict || mistake) || tidy(numbers) === "order";
  const [drawing, tools, author] = await Promise.all([
    readDrawing(source, words),
    taught ? load(teachPart, words) : undefined,
    marks || strip ? load(authorPart, words) : undefined,
    loadScene(sceneFor(given), given, taught, words),
  ]);
  // A grid may bring another scene.
  const implied = drawing && impliedScene(drawnIn(drawing), given);
  if (implied) await loadScene(sceneNamed(implied), given, taught, words);
  return { drawing, tools, author };
}

/** With the numbers and the labels that were asked for, and a key that is true of them. */
function stagedBy({ numbers, hide }: Setup, story: Story, { key: say }: Words): Story {
  const remark = numbers === "none" || numbers === "order" ? say[numbers] : say.first;
  const key = story.key.map((entry) => (entry.label === say.first ? { label: remark } : entry));
  return { ...story, key, numbers, unlabelled: hide.includes("labels") };
}

/** The signal aborts when a newer problem takes over. */
export async function solve(
  source: Source,
  player: Player,
  signal: AbortSignal,
): Promise<Solution> {
  const { words, language } = player.status;
  const { drawing, tools, author } = await loadFor(source, words);
  signal.throwIfAborted();

  for (const { message } of drawing?.notes ?? []) player.host.noted?.(message);
  const read = { ...source, drawing };
  const setup = readSetup(tools?.adjust(read, words, language) ?? read, words);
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
    reader: new Reader(setup.attributes, words, setup.size),
    words,
    language,
    async solve(problem) {
      if (!board) throw new Error(words.errors.noBoard);
      const search = wasm.Search.on(board, problem);
      const place = handles.push(search) - 1;
      await advance(search, player, signal);
      const solved = new Solved(search, board.width(), problem);
      handles[place] = solved;
      return solved;
    },
  };
  try {
    const plain = await (await tellerOf(scene, words))(context);
    signal.throwIfAborted();
    const staged = stagedBy(setup, plain, words);
    const taught =
      tools?.teach(staged, context, player, (handle) => handles.push(handle)) ?? staged;
    const story = author?.dress(taught, context, source) ?? taught;
    return { setup, story, hold: () => holders++, free };
  } catch (error) {
    free();
    throw inAxes(error as Error, setup.size);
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
