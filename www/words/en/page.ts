// The main page.

import { grouped } from "../phrase.js";

export const page = {
  title: "knightwave: breadth-first search, one wave at a time",
  headline: "Breadth-first search, one wave at a time",
  learn: "Learn it in ten minutes",
  learnShort: "Learn",
  menu: "Menu",
  invitation: "Your turn: drag either piece, and watch the answer change.",
  lessonFile: "lesson.html",
  paste: "Paste a grid or graph",
  gallery: "More to try",
  tabs: "Problems",
  judgeTab: "Check my code",
  checkIntro:
    "Wrong answer? Paste the distances that your program prints, and see which mistake it is.",
  judgeIntro:
    "Paste a contest's input to get its exact output. Add your own program's output to see where it differs.",
  otherLanguage: "中文",
  theme: "Switch between light and dark",
  shareButton: "Share",
  board: "Board",
  tools: { move: "Move", wall: "Draw", mud: "Mud", erase: "Erase" },
  undo: "Undo",
  redo: "Redo",
  width: "Width",
  height: "Height",
  fileTooLarge: (name: string, mebibytes: number) =>
    `${name} is over the limit of ${mebibytes} MiB.`,
  outOfRange: (field: string, min: string, max: string) =>
    `${field} must be a whole number from ${min} to ${max}.`,
  addOrRemove: "Add or remove",
  addHint: "Tap a square to add one, and tap one to remove it.",
  size: "Size and walls",
  whatToShow: "What to show",
  axes: "Axes",
  axesNames: {
    chess: "Chess: c6",
    "x-y": "x, y from 0, y up",
    "x-y-1": "x, y from 1, y up",
    "row-col": "Row, col from 0",
    "row-col-1": "Row, col from 1",
    screen: "x, y from 0, y down",
  },
  noWalls: "No walls",
  scatter: "Scatter",
  maze: "Maze",
  seed: "Seed",
  density: "Scatter %",
  reset: "Back to the sample",
  toolEnded: "A question or a tool did not suit that, and was turned off. Undo brings it back.",
  mazePiece: "A maze is made for four neighbours, so the piece is no longer a knight.",
  bringBoard: (tab: string) => `Use the board from ${tab}`,
  unsaved: "This browser will not keep your work for a later visit. Share can save it as a file.",
  tooLongForAddress: "This board is too large for an address, so a bookmark will not hold it.",
  noText: (name: string) => `${name} is empty or not a text file, so nothing was replaced.`,
  inLink: (notes: string) => `In this link: ${notes}`,
  copyGrid: "Copy as text",
  answer: "Copy the answer",
  answerKinds: { distances: "Distances", route: "Route", letters: "LRUD" },
  answerHint: "Distances start with the top row, and have -1 where the search never gets.",
  held: (size: number) =>
    `${grouped(Math.ceil(size / 1000))} kB, too long to show here. Type or paste to replace it.`,
  copied: "Copied.",
  copyByHand: "The browser did not allow copying. Select the text and copy it.",
  damagedLink: (cause: string) => `This link is damaged: ${cause}`,
  loading: "Loading…",
  backToOwn: "Back to my board",
  locked: "This board is locked, as its author shared it.",
  unstage: "Show the whole figure",
  keepVisit: "Make this my board",
};

/** The section What to show. */
export const view = {
  numbers: "Numbers",
  kinds: {
    auto: "Automatic",
    distance: "Every distance",
    order: "The order taken",
    routes: "Route counts",
    none: "None",
  },
  marks: "Marks",
  mark: "Mark",
  clear: "Clear",
  how: "Right-click a square for a ring, and right-drag for an arrow. With Mark on, a finger or Enter does the same.",
  example: "c3=dead end; a1>c2",
};

/** The teaching controls. */
export const teach = {
  teach: "Teach",
  stepBy: { layer: "By layer", square: "By square" },
  panelNames: { tree: "Tree", parents: "Parents", queue: "Queue", code: "Code", chart: "Chart" },
  questions: {
    off: "Ask the class",
    layer: "Ask: the next layer",
    square: "Ask: the next square",
    meeting: "Ask: the answer",
  },
  noQuestion: "Stop asking",
  unfold: "Board and search",
  worksheet: "Worksheets",
  questionWaits: "The question comes back when the mistake ends.",
  noMistake: "No mistake",
  mistakes: {
    off: "Show a mistake",
    touch: "Stop when areas touch",
    alternate: "Alternate single squares",
    stack: "A stack for the queue",
    "late-mark": "Mark when taken",
  },
  boards: { own: "My board", counterexample: "Counterexample" },
};
