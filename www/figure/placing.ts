// Where a problem's pieces stand: by their attributes, by a text board, or by default.

import type { Board } from "../generated/engine.js";
import type { Reader } from "../story/reader.js";
import type { Drawn, Scene, Setup, Source } from "../story/scene.js";
import type { Square } from "../types.js";

/** The two sides' defaults, as shares of the width and the height. */
const SPOTS: Square[] = [
  [0.1, 0.36],
  [0.9, 0.7],
];
/** A grid that names no start gets one where its reading begins. */
const TOP_LEFT: Square = [0, 1];

const distinct = (squares: Square[]): Square[] =>
  squares.length > 1 ? [...new Map(squares.map((each) => [`${each}`, each])).values()] : squares;

export function placeAll(
  scene: Scene,
  reader: Reader,
  drawn: Drawn,
  board: Board | undefined,
  { editing, draft }: Source,
): Setup["placed"] {
  const defaults = scene.placedIn(drawn);
  const given = scene.places.map(({ name, many }, place) => {
    const square = many ? undefined : reader.square(name);
    const written = many ? reader.squares(name) : square && [square];
    return written ?? (many ? defaults[place] : defaults[place]?.slice(0, 1));
  });
  if (!board) return given as Setup["placed"];

  const [width, height] = [board.width(), board.height()];
  const nearestOpen = ([x, y]: Square): Square => {
    const open = board.nearestOpen(Math.min(x, width), Math.min(y, height));
    if (!open) throw new Error(reader.words.errors.allWalls);
    return open;
  };
  const fits = ([x, y]: Square) => x >= 0 && y >= 0 && x < width && y < height;
  return scene.places.map(({ optional }, place) => {
    let squares = given[place];
    if (!squares) {
      const spot = drawn.scene && !place ? TOP_LEFT : SPOTS[place];
      if (!spot || (optional && (given[0] || drawn.scene))) return [];
      return [nearestOpen([Math.floor(width * spot[0]), Math.floor(height * spot[1])])];
    }
    if (editing) {
      // Of many, those that a smaller board cuts off would only pile up along its edge.
      const left = squares.some(fits) ? squares.filter(fits) : squares.slice(0, 1);
      squares = left.map((each) =>
        fits(each) && board.isOpen(...each) ? each : nearestOpen(each),
      );
    }
    return draft ? squares : distinct(squares);
  }) as Setup["placed"];
}
