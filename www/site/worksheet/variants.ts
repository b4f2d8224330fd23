// Seeded variants of a problem. A link names only the seed, so these results must never change.

import type { Layout } from "../../board/axes.js";
import { squaresCode } from "../../board/names.js";
import { squareAt, UNLIMITED } from "../../board/squares.js";
import { withHandles } from "../../engine/handles.js";
import { engine } from "../../engine/slot.js";
import type { SolvedBoard } from "../../engine/solved-board.js";
import type { Solution } from "../../figure/solution.js";
import type { Board } from "../../generated/engine.js";
import { MIN_MUD_COST } from "../../generated/limits.js";
import { SCENES } from "../../settings/scenes.js";
import type { Attributes } from "../../settings/schema.js";
import { boardAsText } from "../../setup/text.js";
import type { Square } from "../../types.js";
import type { Draw } from "./link.js";

/** Of this many, the one most like the problem is taken. If none is valid, it tries on. */
const CANDIDATES = 60;
const MOST_CANDIDATES = 600;
/** Answers vary by this share of the problem's, and at least by 1, so that none can be copied. */
const SPREAD = 0.2;
/** An answer that all variants so far had would count as this many moves off. */
const SAMENESS = 4;
/** Likewise a board whose mud makes the cheapest route no dearer. */
const IDLE_MUD = 10;
/** A board that has run out of variants gets more walls, up to this many. */
const MOST_ADDED_WALLS = 3;

type Variant = { variant: Attributes; length: number };
type Dice = (faces: number) => number;

/** A linear congruential generator, of which the high bits are used. */
function diceOf(seed: number): Dice {
  let state = Math.imul(seed ^ (seed >>> 15), 0x9e3779b1);
  return (faces) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * faces);
  };
}

const squaresOf = ({ width, height }: Layout): Square[] =>
  Array.from({ length: width * height }, (_, index) => squareAt(index, width));

/** Takes squares out of a list, and gives them in the board's order. */
const draw = (squares: Square[], count: number, roll: Dice): Square[] =>
  Array.from(
    { length: Math.min(count, squares.length) },
    () => squares.splice(roll(squares.length), 1)[0] as Square,
  ).sort((a, b) => a[1] - b[1] || a[0] - b[0]);

const using = <Result>({ width, height }: Layout, use: (board: Board) => Result): Result =>
  withHandles((handles) => use(handles.keep(new (engine().Board)(width, height))));

function packed(board: Board, walls: Square[]): string | undefined {
  for (const square of walls) board.fill(square, square);
  return board.pack() || undefined;
}

/** The moves of a problem's answer, or the squares that a flood reaches beyond its starts. */
function lengthOf(board: Board, problem: object): number {
  const search = engine().Search.on(board, problem);
  try {
    search.advance(UNLIMITED);
    const outcome = search.outcome();
    const visited = (round: number) => search.counts(round).visited;
    if (outcome.status === "flooded") return visited(UNLIMITED) - visited(0);
    return outcome.status === "found" ? outcome.moves : 0;
  } finally {
    search.free();
  }
}

function depthFirstLength(board: Board, problem: object): number {
  return withHandles((handles) => {
    const { Board, Mud, Search } = engine();
    const none = handles.keep(new Board(board.width(), board.height()));
    const mud = handles.keep(new Mud(none, MIN_MUD_COST));
    const search = handles.keep(Search.on(board, problem));
    return Math.max(
      handles.keep(search.contrast("depth-first", mud, false)).route(0).length - 1,
      0,
    );
  });
}

/** Whether some route with the fewest moves avoids all the mud. */
function isIdle(patches: Board, board: Board, problem: object, moves: number): boolean {
  const mud = new (engine().Mud)(patches, MIN_MUD_COST);
  const search = engine().Search.on(board, problem);
  const trace = search.contrast("dijkstra", mud, false);
  try {
    return trace.distances(0)[trace.route(0).at(-1) ?? -1] === moves;
  } finally {
    for (const handle of [trace, search, mud]) handle.free();
  }
}

/**
 * Each has the problem's size, moves and number of walls, pieces and muddy squares, and an answer
 * about as long. They differ, and the first few do not depend on how many are asked for. A tiny
 * board may have fewer.
 */
export function variantsOf(
  { setup, story, attributes }: Solution,
  { count, seed, even }: Draw,
): Attributes[] {
  const { scene, placed } = setup.problem;
  const layout = setup.problem.layout as Layout;
  const original = setup.board as Board;
  const problem = (story.searches[0] as SolvedBoard).query;
  const roll = diceOf(seed);
  const isMaze = /^maze:\d+$/.test(attributes.walls ?? "");
  const muddy = boardAsText(setup, {}).match(/~/g)?.length ?? 0;
  const measure =
    even && attributes.search === "depth-first" && attributes.to ? depthFirstLength : lengthOf;
  const own = measure(original, problem);
  const usual = Math.max(own || Math.round((layout.width + layout.height) / 4), 2);
  const walls = squaresOf(layout).filter((square) => !original.isOpen(...square)).length;

  const candidate = (added: number) =>
    using(layout, (board) => {
      const mazeSeed = isMaze ? roll(1e6) : 0;
      if (isMaze) board.maze(mazeSeed);
      const free = squaresOf(layout).filter((square) => board.isOpen(...square));
      // The pieces come first, so that no wall lies under one.
      const squares = placed.map(({ length }) => draw(free, length, roll));
      if (squares.some(({ length }, index) => length < (placed[index]?.length ?? 0)))
        return undefined;
      const variant: Attributes = {
        ...attributes,
        walls: isMaze ? `maze:${mazeSeed}` : packed(board, draw(free, walls + added, roll)),
      };
      const posed: Record<string, unknown> = { ...problem };
      for (const [index, { name, many }] of SCENES[scene].roles.entries()) {
        const taken = squares[index] ?? [];
        variant[name] = squaresCode(taken, layout);
        if (taken.length) posed[name] = many ? taken : taken[0];
      }
      const length = measure(board, posed);
      if (!muddy) return { variant, length, idle: false };
      return using(layout, (patches) => {
        variant.mud = packed(patches, draw(free, muddy, roll));
        return { variant, length, idle: isIdle(patches, board, posed, length) };
      });
    });

  const known = new Map<string, Variant>();
  const shareOf = (length: number) =>
    [...known.values()].filter((each) => each.length === length).length / (known.size || 1);
  function isLikeTheRest(length: number, spread: number): boolean {
    const lengths = [length, ...[...known.values()].map((each) => each.length)];
    return (
      length >= Math.min(own || 2, 2) && Math.max(...lengths) - Math.min(...lengths) <= 2 * spread
    );
  }
  function next(added: number): Variant | undefined {
    const spread = Math.ceil(usual * SPREAD);
    const wanted = Math.max(usual - spread + roll(2 * spread + 1), 2);
    let best: (Variant & { off: number }) | undefined;
    for (let tried = 0; tried < (best ? CANDIDATES : MOST_CANDIDATES); tried++) {
      const { variant, length, idle } = candidate(added) ?? {};
      if (!variant || !length || known.has(JSON.stringify(variant))) continue;
      if (even && !isLikeTheRest(length, spread)) continue;
      const off = Math.abs(length - wanted) + SAMENESS * shareOf(length) + (idle ? IDLE_MUD : 0);
      if (!best || off < best.off) best = { variant, length, off };
      if (off < spread / 2) break;
    }
    return best;
  }

  for (let added = 0; known.size < count && added <= MOST_ADDED_WALLS; ) {
    const found = next(added);
    if (found) known.set(JSON.stringify(found.variant), found);
    else added++;
  }
  return [...known.values()].map(({ variant }) => variant);
}
