// A figure's answer as text, to hold against a program's output. It loads on demand.

import type { Freeable } from "../engine/resumable.js";
import { engine } from "../engine/slot.js";
import type { Solved } from "../engine/solved.js";
import type { Route } from "../engine/squares.js";
import type { Board } from "../generated/engine.js";
import type { Setup } from "../story/scene.js";
import type { Story } from "../story/story.js";
import { SURVEY_BUDGET } from "../story/walk.js";
import { yieldToPage } from "../timing.js";
import type { Layout } from "../words/axes.js";
import { squareCode } from "../words/names.js";
import type { Language } from "../words/phrase.js";

const WORDS = {
  en: {
    kind: 'an answer is "distances", "route" or "letters"',
    noBoard: "The infinite board has no answer to write.",
    noRoute: "There is no route to write.",
    noLetters: "L, R, U and D cannot spell a route with other moves than those four.",
  },
  zh: {
    kind: '答案只能是 "distances"、"route" 或 "letters"',
    noBoard: "无限棋盘没有可写出的答案。",
    noRoute: "没有可写出的路线。",
    noLetters: "路线里有上下左右以外的走法，无法用 L、R、U、D 表示。",
  },
};

const LETTERS: Record<string, string> = { "-1,0": "L", "1,0": "R", "0,1": "U", "0,-1": "D" };

/** The whole flood from side 0. It has a search of its own, since the figure may move on meanwhile. */
async function flood({ problem }: Solved, board: Board): Promise<Int32Array> {
  const search = engine().Search.on(board, problem);
  const handles: Freeable[] = [search];
  try {
    const survey = search.survey();
    handles.push(survey);
    while (!survey.advance(SURVEY_BUDGET)) await yieldToPage();
    return survey.distances(search);
  } finally {
    for (const handle of handles) handle.free();
  }
}

/** The top row comes first. Columns line up where a person might read them. */
async function table(distances: Int32Array, { width, height }: Layout): Promise<string> {
  const farthest = distances.reduce((most, distance) => Math.max(most, distance), 0);
  const digits = Math.max(String(farthest).length, distances.includes(-1) ? 2 : 1);
  const padded = (distance: number) => String(distance).padStart(digits);
  let text = "";
  for (let y = height - 1; y >= 0; y--) {
    const row = distances.subarray(y * width, (y + 1) * width);
    text += `${(width > 100 ? row : Array.from(row, padded)).join(" ")}\n`;
    if (y % 256 === 255) await yieldToPage();
  }
  return text;
}

function letters(route: Route): (string | undefined)[] {
  return Array.from({ length: route.length - 1 }, (_, move) => {
    const [[fromX, fromY], [toX, toY]] = [route.at(move), route.at(move + 1)];
    return LETTERS[`${toX - fromX},${toY - fromY}`];
  });
}

export async function writeAnswer(
  kind: string,
  { setup: { board, size }, story }: { setup: Setup; story: Story },
  language: Language,
): Promise<string> {
  const [words, [solved]] = [WORDS[language], story.searches];
  if (!solved || !board || !size) throw new Error(words.noBoard);
  if (kind === "distances") return table(story.table?.() ?? (await flood(solved, board)), size);
  if (kind !== "route" && kind !== "letters") throw new Error(words.kind);
  const route = story.route ?? solved.route();
  if (!route.length) throw new Error(words.noRoute);
  if (kind === "route")
    return Array.from(
      { length: route.length },
      (_, move) => `${squareCode(route.at(move), size)}\n`,
    ).join("");
  const spelled = letters(route);
  if (spelled.includes(undefined)) throw new Error(words.noLetters);
  return `${spelled.join("")}\n`;
}

export default writeAnswer;
