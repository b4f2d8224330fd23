// A draft of the table check, as a figure's attributes. It needs the wasm, and no browser.

import { engine } from "../../engine/slot.js";
import type { Choice } from "../../generated/engine.js";
import { SCENE_PAGES } from "../../scenes/pages.js";
import { readFragment } from "../../settings/link.js";
import { layoutFor, readSetting, sceneOf, withSample } from "../../settings/read.js";
import { type Attributes, pick } from "../../settings/schema.js";
import { carriedTo } from "../document/opening.js";
import { follow } from "../grid/answers.js";
import { previewOf, readingOf } from "../grid/reading.js";
import { unknownIn } from "../grid/symbols.js";

export type TableTexts = {
  /** Attributes, as in a link. Without a `grid` they hold the board too. */
  settings?: string;
  grid?: string;
  /** The table as the student gave it. */
  printed?: string;
};

export interface Problem {
  /** Absent where there is no board to show. */
  attributes?: Attributes | undefined;
  /** How the `grid` was read. */
  choice?: Choice;
  gridFault?: Error;
  tableFault?: Error | undefined;
}

/** Its scene is the one whose tables can be checked. */
export const TEST_GRID = Object.values(SCENE_PAGES).find((page) => page.testGrid)
  ?.testGrid as Attributes;

const PAST_THE_END = String(10 ** 9);

export const settingsIn = ({ settings = "" }: TableTexts): Attributes => readFragment(settings);

function onGrid(text: string, settings: Attributes): Problem {
  const { choice } = follow(previewOf({ text, legend: readSetting("legend", settings) ?? {} }));
  const axes = readSetting("axes", settings) ?? "row-col";
  const { attributes } = readingOf(choice, { axes });
  if (!attributes || unknownIn(choice).length) return { choice };
  const flood = carriedTo(sceneOf(TEST_GRID), attributes);
  const piece = settings.moves ? undefined : (settings.piece ?? attributes.piece);
  return { choice, attributes: pick({ ...flood, search: "one-way", ...settings, piece }) };
}

export function marksStart(grid: string): boolean {
  try {
    return !readingOf(follow(previewOf({ text: grid })).choice, {}).givenStart;
  } catch {
    return false;
  }
}

/** Until there is a table that it takes, the figure waits at its first step. */
export const waiting = (attributes: Attributes): Attributes =>
  pick({ ...attributes, table: undefined, step: "0" });

function withTable(attributes: Attributes, printed: string): Problem {
  if (!/\S/.test(printed)) return { attributes: waiting(attributes) };
  try {
    const { width = 0, height = 0 } = layoutFor(withSample(attributes)) ?? {};
    const table = engine().readTable(printed, width, height);
    // A table opens on its verdict, which is the last step.
    const step = "autoplay" in attributes ? undefined : PAST_THE_END;
    return { attributes: { step, ...attributes, table } };
  } catch (error) {
    return { attributes: waiting(attributes), tableFault: error as Error };
  }
}

export function problemOf(texts: TableTexts): Problem {
  const { grid, printed = "" } = texts;
  if (grid !== undefined && !/\S/.test(grid)) return {};
  try {
    const settings = settingsIn(texts);
    const board = grid === undefined ? { attributes: settings } : onGrid(grid, settings);
    return { ...board, ...(board.attributes && withTable(board.attributes, printed)) };
  } catch (error) {
    return { gridFault: error as Error };
  }
}

/** Whether a text that was pasted on the page is a table: it has numbers that a grid has no use for. */
export function looksLikeTable(text: string): boolean {
  // The first lines may give a grid's size and its start.
  const lines = text.slice(0, 20_000).trim().split("\n");
  const cells =
    lines
      .slice(lines.length >> 1)
      .join(" ")
      .match(/-?\w+|[#.]/g) ?? [];
  const telling = cells.filter(
    (cell) => /^(-1|[2-9]|[1-9]\d*[02-9]|inf|none|null)$/i.test(cell) && !/^[01]{3,}$/.test(cell),
  );
  return telling.length > cells.length / 4;
}
