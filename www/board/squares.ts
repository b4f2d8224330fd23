// Sides, squares and routes, as all the code above the wasm passes them.

import type { Square } from "../types.js";

/** Side 0 is the king, the start or the runner; side 1 the knight, the target or the fire. */
export type SideIndex = 0 | 1;
export type Pair<T> = [T, T];

export const SIDES: Pair<SideIndex> = [0, 1];
export const otherSide = (side: SideIndex): SideIndex => (side ? 0 : 1);

/** A budget of tiles that no search uses up. */
export const UNLIMITED = 2 ** 32 - 1;

export interface Size {
  width: number;
  height: number;
}

/**
 * The centre is a whole square plus an offset, because a double near 10^15 has no room for a
 * fraction. `span` is the squares across, so a camera means the same at any size.
 */
export interface Camera {
  anchor: Square;
  offset: [number, number];
  span: number;
}

export const isOnBoard = ({ width, height }: Size, [x, y]: Square): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

export const squareAt = (index: number, width: number): Square => [
  index % width,
  Math.floor(index / width),
];

export const sameSquare = (a: Square | undefined, b: Square | undefined): boolean =>
  a?.[0] === b?.[0] && a?.[1] === b?.[1];

/** Names a piece: the index of its role in the scene, and its own index among that role's squares. */
export interface PieceId {
  role: number;
  index: number;
}

export const samePiece = (a: PieceId | undefined, b: PieceId): boolean =>
  a?.role === b.role && a.index === b.index;

/** A route's squares by move number. Long routes stay in their typed array. */
export interface Route {
  length: number;
  /** The most squares that one of its moves covers along an axis. */
  reach: number;
  at(move: number): Square;
}

export const listedRoute = (squares: Square[]): Route => ({
  length: squares.length,
  reach: Number.POSITIVE_INFINITY,
  at: (move) => squares[move] ?? [0, 0],
});

export const reversed = (route: Route): Route => ({
  ...route,
  at: (move) => route.at(route.length - 1 - move),
});

/** Whether a move takes back the one before it, only to pass time. */
export const isIdle = (route: Route, move: number): boolean =>
  move > 1 && move < route.length && sameSquare(route.at(move - 2), route.at(move));
