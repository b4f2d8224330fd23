// Seeded boards, and what brute force knows of each kind of search on them.

import { QUICK } from "./data.js";
import { dice, Grid, nearest, rendezvous, squareOf, textbook, Walker } from "./oracle.js";

const PIECES = ["knight", "king", "0,1", "1,3", "king", "1,1", "0,2"];

/** Width, height, walls and the two starts, for endings that random boards seldom have. */
const AWKWARD = [
  [1, 1, "", "a1", "a1"],
  [3, 3, "", "b2", "b2"],
  [3, 3, "", "a1", "b2"],
  [4, 3, "b1 b2 b3", "a2", "a3"],
  [4, 3, "a2 b1 b2", "a1", "d2"],
  [6, 3, "c1 c2 c3 d1 d2 d3", "a1", "f3"],
  [6, 3, "d3 c2 d2 e2", "f2", "a1"],
  [5, 4, "", "e1", "b4", "king"],
  [5, 5, "", "a1", "e5", "knight"],
  [8, 4, "", "a1", "e1", "king"],
  [9, 2, "", "a1", "i2", "0,1"],
];

function seeded(seed) {
  const roll = dice(seed * 7919);
  const density = [0, 15, 30][seed % 3];
  const grid = new Grid(4 + roll(4), 3 + roll(4), (_, index) => index && roll(100) < density);
  return [grid, ...[0, 1].map(() => grid.open[roll(grid.open.length)])];
}

/** Boards with one square at each end, and a piece that can undo its moves. */
export const BOARDS = [
  ...AWKWARD.map(([width, height, walls, ...rest]) => [
    new Grid(width, height, (square) => walls.split(" ").includes(square)),
    ...rest,
  ]),
  ...Array.from({ length: 10 }, (_, seed) => seeded(seed + 1)),
]
  .map(([grid, first, second, piece], index) => ({
    grid,
    ends: [[first], [second]],
    piece: piece ?? PIECES[index % PIECES.length],
    deadline: [undefined, 2, 3][index % 3],
  }))
  .filter((_, index) => !QUICK || index % 5 === 1);

function walkersOf({ grid, ends, piece }, kind) {
  if (kind === "rescue")
    return ["king", "knight"].map((name, side) => new Walker(grid, name, ends[side]));
  const second = new Walker(grid, piece, ends[1], { backward: kind !== "escape" });
  const fire = kind === "escape" ? second : undefined;
  return [new Walker(grid, piece, ends[0], { fire }), second];
}

function attributesOf({ ends, piece, deadline, exits }, kind) {
  const [from, to] = ends.map((squares) => squares.join(";"));
  if (kind === "rescue")
    return { scene: kind, king: from, knight: to, deadline: deadline?.toString() };
  const mover = Array.isArray(piece) ? { moves: piece.join(";") } : { piece };
  if (kind === "escape") return { scene: kind, ...mover, from, fire: to, to: exits.join(";") };
  return { scene: "path", ...mover, from, ...(kind !== "flood" && { to, search: kind }) };
}

function goalsOf({ grid, ends, exits }, kind) {
  if (kind !== "escape") return kind === "flood" ? [] : ends[1];
  const isOnBorder = ([x, y]) => !x || !y || x === grid.width - 1 || y === grid.height - 1;
  return exits.length ? exits : grid.open.filter((square) => isOnBorder(squareOf(square)));
}

/** Whether the way back may be longer than the way there. */
function isDirected(piece) {
  if (!Array.isArray(piece)) return piece === "horse";
  return piece.some(([dx, dy]) => !piece.some(([x, y]) => x === -dx && y === -dy));
}

/** `kind` is `rescue`, `escape`, `flood`, or a value of `search`. `more` has further attributes. */
export function problem(board, kind, more = {}) {
  const { grid, ends } = board;
  const attributes = {
    board: `${grid.width}x${grid.height}`,
    walls: [...grid.walls].join(" "),
    ...attributesOf(board, kind),
    ...more,
  };
  const walkers = walkersOf(board, kind);
  const goals = goalsOf(board, kind);
  const lost = walkers[0].burns(ends[0][0], 0);
  const moves = lost ? undefined : nearest(walkers[0].distances, goals);
  return {
    ...board,
    attributes: Object.fromEntries(Object.entries(attributes).filter(([, value]) => value)),
    kind,
    walkers,
    goals,
    lost,
    directed: isDirected(board.piece),
    exact: more.view === "exact",
    ...(kind === "rescue" ? rendezvous(walkers) : { moves }),
    /** The right search that the panels follow. */
    search: textbook(kind === "compare" ? "two-way" : kind, walkers, goals),
  };
}
