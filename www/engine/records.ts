// The shapes that the wasm serializes. Side 0 is the king or the start; 1 the knight or the target.

import type { Square } from "../types.js";

export type SideIndex = 0 | 1;
export type Pair<T> = [T, T];

export interface Summary {
  rounds: number;
  shared: number;
  open: number;
  touch?: number;
  never?: "kingStuck" | "knightStuck" | "apart" | "outOfStep";
}

export interface Tally {
  depth: number;
  fresh: number;
  reached: number;
  standing: number;
}

export interface Arrival {
  even?: number;
  odd?: number;
}

export interface Report {
  arrivals: Arrival[];
  together?: number;
}

export type Verdict = "new" | "seen" | "blocked";

export interface TurnRecord {
  side: SideIndex;
  square: Square;
  distance: number;
  moves: [Square, Verdict][];
}

export const squareAt = (index: number, width: number): Square => [
  index % width,
  Math.floor(index / width),
];
