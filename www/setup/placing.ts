// Where a problem's pieces stand, when the settings leave that open or an edit has displaced them.

import { isOnBoard } from "../board/squares.js";
import type { Board } from "../generated/engine.js";
import { Refusal } from "../settings/refusal.js";
import type { DrawnGrid, Placed, Role } from "../settings/scenes.js";
import type { Settings } from "../settings/schema.js";
import type { Square } from "../types.js";

/** The two sides' defaults, as shares of the width and the height. */
const USUAL_SPOTS: Square[] = [
  [0.1, 0.36],
  [0.9, 0.7],
];
/** A grid or a graph that names no start gets one where its reading begins. */
const TOP_LEFT: Square = [0, 1];

export interface Placing {
  grid?: DrawnGrid | undefined;
  /** In an edit, pieces step off walls and back onto the board. Attributes would be refused. */
  editing?: boolean;
  /** While a piece is carried, it may share its square with another of its role. */
  draft?: boolean;
}

const distinct = (squares: Square[]): Square[] => [
  ...new Map(squares.map((square) => [`${square}`, square])).values(),
];

export function placePieces(
  roles: Role[],
  settings: Settings,
  board: Board | undefined,
  { grid, editing, draft }: Placing,
): Placed {
  const given = roles.map(({ name }) => settings[name]);
  if (!board) return given as Placed;
  const size = { width: board.width(), height: board.height() };

  function nearestOpen([x, y]: Square): Square {
    const open = board?.nearestOpen(Math.min(x, size.width), Math.min(y, size.height));
    if (!open) throw new Refusal((say) => say.allWalls);
    return open;
  }

  function byDefault({ optional }: Role, index: number): Square[] {
    const isBrought = grid?.scene || settings.edges;
    const spot = isBrought && index === 0 ? TOP_LEFT : USUAL_SPOTS[index];
    if (!spot || (optional && (given[0] || isBrought))) return [];
    return [nearestOpen([Math.floor(size.width * spot[0]), Math.floor(size.height * spot[1])])];
  }

  function displaced(squares: Square[]): Square[] {
    // Of many, those that a smaller board cuts off would only pile up along its edge.
    const fitting = squares.filter((square) => isOnBoard(size, square));
    if (!fitting.length) return squares.slice(0, 1).map(nearestOpen);
    return fitting.map((square) => (board?.isOpen(...square) ? square : nearestOpen(square)));
  }

  return roles.map((role, index) => {
    const squares = given[index];
    if (!squares) return byDefault(role, index);
    const standing = editing ? displaced(squares) : squares;
    return draft ? standing : distinct(standing);
  }) as Placed;
}
