// Solves a problem, and has its scene tell the story.

import narrators from "scenes:story";
import { type Attributes, isOn } from "../attributes.js";
import { loadEngine, loadExtendedEngine, loadGridReader } from "../engine/figure-wasm.js";
import { engine, gridReader } from "../engine/slot.js";
import { Solved } from "../engine/solved.js";
import type { Drawing } from "../generated/grid.js";
import { drawnIn, impliedScene, sceneFor, sceneNamed } from "../scenes/registry.js";
import { Reader, tidy } from "../story/reader.js";
import type { Context, Narrator, Scene, Setup, Source, Teller } from "../story/scene.js";
import type { Story } from "../story/story.js";
import type { Words } from "../words/en.js";
import { Holdings } from "./holdings.js";
import { authorPart, explained, load, programPart, teachPart } from "./loading.js";
import type { Player } from "./player.js";
import { inAxes, readSetup } from "./setup.js";

/** A solved problem, ready to be played. */
export interface Solution {
  setup: Setup;
  story: Story;
  holdings: Holdings;
}

/** The attributes that only the teaching tools obey, and likewise some values and a stroke. */
const TAUGHT = [
  "panels",
  "code",
  "predict",
  "mistake",
  "table",
  "versus",
  "mud",
  "mud-cost",
] as const;
const TAUGHT_VALUES = /square|order|routes|tree|depth|dijkstra|star|mud/;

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
  const { by, numbers, view, search, marks, strip } = given;
  const taught =
    TAUGHT.some((name) => given[name]) ||
    isOn(given.parents) ||
    TAUGHT_VALUES.test(tidy([by, numbers, view, search, source.lines].join()));
  const [drawing, tools, author] = await Promise.all([
    readDrawing(source, words),
    taught ? load(teachPart, words) : undefined,
    marks || strip ? load(authorPart, words) : undefined,
    loadScene(sceneFor(given), given, taught, words),
  ]);
  // A grid may bring mud, or another scene.
  if (drawing?.mud && !taught)
    return loadFor({ ...source, attributes: { ...given, mud: drawing.mud } }, words);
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
  const adjusted = tools?.adjust(read, words, language) ?? read;
  const setup = readSetup(adjusted, words);
  const { board, scene } = setup;
  // Another figure may bring a new engine while this one searches.
  const wasm = engine();
  const holdings = new Holdings(player);
  if (board) holdings.keep(board);
  const context: Context = {
    setup,
    reader: new Reader(setup.attributes, words, setup.size),
    words,
    language,
    async solve(problem) {
      if (!board) throw new Error(words.errors.noBoard);
      const search = await holdings.search(() => wasm.Search.on(board, problem), signal);
      const solved = new Solved(search, board.width(), problem);
      holdings.onRest(() => solved.rest());
      return solved;
    },
  };
  try {
    const tell = async (told: Context) =>
      stagedBy(setup, await (await tellerOf(scene, words))(told), words);
    const taught = await (tools?.teach(context, {
      source: adjusted,
      tell,
      keep: holdings.keep,
      resumable: holdings.resumable,
      desk: player,
      loadCode: () => load(programPart, words),
    }) ?? tell(context));
    signal.throwIfAborted();
    const story = author?.dress(taught, context, source) ?? taught;
    return { setup, story, holdings };
  } catch (error) {
    holdings.free();
    throw inAxes(error as Error, setup.size);
  }
}
