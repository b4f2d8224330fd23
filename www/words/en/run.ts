// Running the user's own program. Names are the user's, and all of this is plain text.

import type { Holder, Overview } from "../../generated/review/engine.js";
import { counted, grouped } from "../phrase.js";
import type { Namer } from "./findings.js";

/** How the user's distances compare with a right search's. */
export interface Agreement {
  reached: number;
  wrong: number;
  /** The first of those. A right search never gets to one that has no `right` distance. */
  first: { node: number; theirs: number; right: number | undefined } | undefined;
  /** Squares that only the right search reaches, where the user's ran until nothing waited. */
  unreached: number;
}

const listed = (parts: string[]): string => new Intl.ListFormat("en-GB").format(parts);
const some = (count: number, names: string[]): string =>
  names.length ? listed(names) : count ? counted(count, "state") : "nothing";

/** Only a search that is `sound` in every way is said to agree. */
function agreement(compared: Agreement, sound: boolean, name: Namer): string {
  const { reached, wrong, first, unreached } = compared;
  const more = unreached ? ` A right search reaches ${grouped(unreached)} more.` : "";
  const squares = `${reached > 1 ? `all ${counted(reached, "square")}` : "the one square"} that it reached`;
  if (sound) return `Your search agrees with a right one on ${squares}.`;
  if (!first) return `By the moves assumed, it has the right distance to ${squares}.${more}`;
  const right = first.right === undefined ? "never gets there" : `needs ${grouped(first.right)}`;
  return `Your search differs from a right one on ${counted(wrong, "square")}. It reached ${name(first.node)} in ${counted(first.theirs, "move")}, but a right one ${right}.${more}`;
}

export const run = {
  program: "Your program",
  input: "Input",
  inputHint: "What it reads, or a function's arguments: grid = [[0,1],[1,0]]",
  printed: "It printed",
  run: "Run",
  runKeys: "Ctrl+Enter",
  stop: "Stop",
  openFile: "Open a file",
  copyLink: "Copy link",
  loading: "Loading Python",
  starting: "Starting Python",
  running: "Running",
  stopped: "Stopped. Nothing of this run was kept.",
  beforeRun: "Press Run, and the search plays here. The program never leaves your browser.",
  stale: "This is the run from before your changes. Press Run again.",
  notPython: "This is not Python. The tab “C++, Java, JS” shows a search in another language.",
  noInput: "The box Input was empty. A program here reads that, and no files.",
  noProgram: "There is no program to run.",
  tooLong: {
    program: "The program is over the limit of 100 kB.",
    input: "The input is over the limit of 5 MB.",
  },
  notLoaded: (cause: string) => `Python did not load (${cause}). Press Run to try again.`,
  broke: (cause: string) =>
    `The browser's Python broke down (${cause}). It allows less recursion than a judge does, so your program may still be right.`,
  needsServer:
    "Running Python needs a server, and this page was opened as a file. In its folder, run “python3 -m http.server”, and open localhost:8000/check.html.",
  longLink: "Copied. The link is long, and a chat program may cut it.",
  linkTooLong: "This is too long for a link.",
  examples: {
    maze: "A maze, solved rightly",
    late: "Right answer, but too slow",
    jugs: "Two jugs: a search with no board",
  },
  findings: "Findings",
  step: (turn: number) => `Step ${grouped(turn)}`,
  none: "Nothing was found wrong in this run.",
  noneHere: "Nothing was found wrong in this search.",
  noQueue:
    "No queue was found, so there is no search to show. Nothing that the program added to a collection was taken out again and searched from.",
  agreement,
  searches: "Search",
  search: (number: number, of: number, { start, takes, findings }: Overview) =>
    `Search ${grouped(number)} of ${grouped(of)}, from ${start}: ${counted(takes, "step")}${findings ? `, ${counted(findings, "finding")}` : ""}`,
  alongside: "Show a right search alongside",
  titles: {
    yours: "Yours",
    right: "A right search",
    sheet: (rest: string) => `Rest of the state: ${rest}`,
  },
  counter: (turn: number, of: number) => `Step ${grouped(turn)} of ${grouped(of)}`,
  key: {
    waiting: "Waiting",
    numbers: "Numbers count moves from the start",
    rows: "Each row is one more move from the start",
  },
  begins: (count: number, names: string[]) =>
    `It begins with ${names.length ? listed(names) : counted(count, "start")}.`,
  takes: (name: string, moves: number, count: number, names: string[]) =>
    `It takes ${name}${moves ? `, ${counted(moves, "move")} from the start,` : ""} and adds ${some(count, names)}.`,
  ended: (takes: number, adds: number) =>
    `It ends after ${counted(adds, "add")} and ${counted(takes, "take")}.`,
  target: (name: string, moves: number | undefined) =>
    moves === undefined
      ? `It never reached ${name}.`
      : `It reached ${name} in ${counted(moves, "move")}.`,
  holders: {
    queue: ["Your queue", "oldest → newest"],
    layers: ["Your layers", "next first"],
    stack: ["Your stack", "oldest → newest"],
    heap: ["Your heap", "next first"],
    bothEnds: ["Your deque", "next first"],
  } as Record<Holder, [title: string, order: string]>,
  waiting: (count: number) => (count ? `${grouped(count)} waiting` : "empty"),
  entry: (name: string, moves: number) => `${name}, reached in ${counted(moves, "move")}`,
  square: {
    never: "never added",
    moves: (count: number) => counted(count, "move"),
    added: (turn: number) => `added on step ${grouped(turn)}`,
    taken: (turn: number) => `taken on step ${grouped(turn)}`,
    neverTaken: "never taken",
    times: (count: number) => `${counted(count, "add")} in all`,
  },
  assumed: {
    listed: (parts: (string | false)[]) => `Assumed: ${parts.filter(Boolean).join(", ")}.`,
    states: "states that are not squares",
    someBoard: "squares of a board",
    board: (rows: number, columns: number) =>
      `a board of ${counted(rows, "row")} and ${counted(columns, "column")}`,
    moves: { four: "four neighbours", king: "eight neighbours", knight: "a knight's moves" },
    ownMoves: (count: number) => counted(count, "direction"),
    walls: (symbols: string[], more: boolean) =>
      symbols.length ? `walls at “${symbols.join("” “")}”${more ? " and more" : ""}` : "no walls",
    target: (name: string) => `the target ${name}`,
    unknownTarget: (name: string) => `No square or state of this run is called “${name}”.`,
    noTarget: "no target",
    questions: {
      board: "What is the board? Without a grid in the input, edges and walls are not checked.",
      moves: "Which moves are meant? Until you say, missed squares are not checked.",
      walls: "Which symbols are walls? Until you say, walls are not checked.",
    },
    correct: "Correct this",
    movesField: "Moves",
    asItRan: "as the run shows",
    targetField: "Target",
    none: "none",
    wallsField: "Walls",
    areSquares: "The states are squares of a board",
  },
  log: {
    where: { take: "After it takes a square from the queue", add: "After it adds one" },
    names: "Use your own variables' names. A state that is no square works too: add hot.",
    copy: "Copy",
    copyLine: (word: string) => `Copy the line that prints “${word}”`,
    output: "What it printed",
    outputHint: "take 0 0\nadd 0 1\n…\nOther lines are ignored.",
    input: "Its input",
    inputHint: "With the grid here, walls and missed squares are checked too.",
    example: "A search that never moves up",
    before: "Paste what your program printed, and its search plays here.",
    noLog: "No line begins with “take” or “add” and a state, as in “take 2 3”.",
  },
};
