// A figure as text: its board, its answer to hold against a program's output, and a program of its own.

import type { Layout } from "../board/axes.js";
import { inQuotes } from "../board/graph.js";
import { squareLabel } from "../board/names.js";
import type { Route } from "../board/squares.js";
import { isDialect, programOf } from "../code/program.js";
import { briefOf } from "../code/routine.js";
import { NARRATORS } from "../scenes/stories.js";
import { termsFor } from "../settings/edges.js";
import { roleNames } from "../settings/scenes.js";
import { explained } from "../setup/faults.js";
import type { Setup } from "../setup/setup.js";
import { boardAsText } from "../setup/text.js";
import { yieldToPage } from "../timing.js";
import type { Words } from "../words/en/index.js";
import type { Solution } from "./solution.js";

const LETTERS: Record<string, string> = { "-1,0": "L", "1,0": "R", "0,1": "U", "0,-1": "D" };
/** Nobody reads a wider table, so its columns need not line up. */
const WIDEST_ALIGNED = 100;
const ROWS_BETWEEN_PAUSES = 256;

/** In a pasted text, a space or a bracket may belong to another shape. */
const pastedCode = (name: string): string =>
  /^[\p{L}\p{N}]+$/u.test(name) ? name : inQuotes(name);

export function writeBoard(setup: Setup | undefined, words: Words): string {
  if (!setup?.board) throw new Error(words.errors.noBoard);
  const { scene, placed, layout } = setup.problem;
  if (layout?.graph) return `${termsFor(layout.graph, pastedCode).join("\n")}\n`;
  const pieces = Object.fromEntries(roleNames(scene).map((name, role) => [name, placed[role]]));
  try {
    return boardAsText(setup, pieces);
  } catch (error) {
    throw explained(error as Error, words.settings);
  }
}

export function writeProgram(dialect: string, setup: Setup, words: Words): string {
  const { code } = NARRATORS[setup.problem.scene];
  if (!isDialect(dialect)) throw new Error(words.code.errors.dialect);
  if (!code) throw new Error(words.code.errors.noBoard);
  return programOf(code, dialect, briefOf(setup, words));
}

/** The top row comes first. */
async function table(distances: Int32Array, { width, height }: Layout): Promise<string> {
  const farthest = distances.reduce((most, distance) => Math.max(most, distance), 0);
  const digits = Math.max(String(farthest).length, distances.includes(-1) ? 2 : 1);
  const padded = (distance: number) => String(distance).padStart(digits);
  let text = "";
  for (let y = height - 1; y >= 0; y--) {
    const row = distances.subarray(y * width, (y + 1) * width);
    text += `${(width > WIDEST_ALIGNED ? row : Array.from(row, padded)).join(" ")}\n`;
    if ((y + 1) % ROWS_BETWEEN_PAUSES === 0) await yieldToPage();
  }
  return text;
}

const squaresOf = (route: Route) =>
  Array.from({ length: route.length }, (_, move) => route.at(move));

function letters(route: Route): (string | undefined)[] {
  return squaresOf(route)
    .slice(1)
    .map(([x, y], move) => {
      const [fromX, fromY] = route.at(move);
      return LETTERS[`${x - fromX},${y - fromY}`];
    });
}

/** It takes all that it needs of the solution before it first waits. */
export async function writeAnswer(
  kind: string,
  { setup, story }: Solution,
  { answers: say }: Words,
): Promise<string> {
  const { board } = setup;
  const { layout } = setup.problem;
  const [solved] = story.searches;
  if (!solved || !board || !layout) throw new Error(say.noBoard);
  if (kind === "distances") {
    const distances = story.result?.distances?.() ?? (await solved.flood());
    const lines = layout.graph?.names.map((name, node) => `${name} ${distances[node]}\n`);
    return lines?.join("") ?? table(distances, layout);
  }
  if (kind !== "route" && kind !== "letters") throw new Error(say.kind);

  const route = story.result?.route ?? solved.route();
  if (!route.length) throw new Error(say.noRoute);
  if (kind === "route")
    return squaresOf(route)
      .map((square) => `${squareLabel(square, layout)}\n`)
      .join("");
  const spelled = letters(route);
  if (layout.graph || spelled.includes(undefined)) throw new Error(say.noLetters);
  return `${spelled.join("")}\n`;
}
