// Solves a problem, and has its scene tell the story.

import narrators from "scenes:story";
import { isOn } from "../attributes.js";
import { loadEngine } from "../engine/load.js";
import { engine } from "../engine/slot.js";
import { Solved } from "../engine/solved.js";
import type { Drawing } from "../generated/engine.js";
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

function readDrawing({ text, attributes }: Source, words: Words): Drawing | undefined {
  if (text === undefined || attributes.board || sceneFor(attributes).endless) return undefined;
  return engine().readDrawing(text, new Reader(attributes, words).legend());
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
  const [tools, author] = await Promise.all([
    taught ? load(teachPart, words) : undefined,
    marks || strip ? load(authorPart, words) : undefined,
    tellerOf(sceneFor(given), words),
    explained(loadEngine(), words),
  ]);
  const drawing = readDrawing(source, words);
  // A grid may bring mud, or another scene.
  if (drawing?.mud && !taught)
    return loadFor({ ...source, attributes: { ...given, mud: drawing.mud } }, words);
  const implied = drawing && impliedScene(drawnIn(drawing), given);
  if (implied) await tellerOf(sceneNamed(implied), words);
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
  const holdings = new Holdings(player);
  if (board) holdings.keep(board);
  const context: Context = {
    setup,
    reader: new Reader(setup.attributes, words, setup.size),
    words,
    language,
    async solve(problem) {
      if (!board) throw new Error(words.errors.noBoard);
      const search = await holdings.search(() => engine().Search.on(board, problem), signal);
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
