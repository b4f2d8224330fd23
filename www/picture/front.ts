// The vivid front of each wave. Every new square travels to its place from a parent.

import { SIDES, type SideIndex, sameSquare } from "../board/squares.js";
import type { Square } from "../types.js";
import { mix } from "./colour.js";
import { shadeOf } from "./ground.js";
import type { MarkFields } from "./marks.js";
import { courseOf, during, eased, isLeap, partOf, pointOn } from "./motion.js";
import { colourOf, type PaintContext } from "./paint.js";
import { circle, type Segment, type Shape, squareAround, straight } from "./shapes.js";
import { type Change, type Presence, presenceOf, type Tile } from "./tile.js";
import { clamp, lerp, type Point } from "./viewport.js";

/** A token's side and its corners' radius, as shares. Its form tells the sides apart without colour. */
type Form = [size: number, roundness: number];
const SMALL: Record<"square" | "round", Form> = { square: [0.7, 0.2], round: [0.54, 0.5] };
/** These have room for a number. */
const LARGE: typeof SMALL = { square: [0.88, 0.12], round: [0.88, 0.34] };
/** On a square that both sides have reached, each one's number has a corner. */
const IN_CORNER = 0.56;
/** How much of its arc a leap trails behind it. */
const TAIL = 0.55;

export const cornerShift = (side: SideIndex, scale: number): number => (side - 0.5) * scale * 0.42;

export function tokenColour(
  context: PaintContext,
  tile: Tile,
  presence: Presence,
  faded: number,
): number {
  return mix(
    tile.meeting ? context.theme.meeting : presence.colour,
    shadeOf(context, presence, faded),
    faded,
  );
}

export function fronts(
  context: PaintContext,
  { before, now, arrived, faded, frugal }: Change,
  { parent: ownParent }: MarkFields["squares"],
  numbered: boolean,
): Shape[] {
  const { view, tones } = context;
  const travelled = eased(arrived);
  const round = frugal && arrived < 1 ? Math.round : (position: number) => position;
  const width = clamp(view.scale * 0.055, 1.2, 3);

  function token(
    tile: Tile,
    presence: Presence,
    [x, y]: Point,
    grown: number,
    fill: number,
  ): Shape {
    const { side } = presence;
    const isRound = tones[side] === "knight" && !(tile.meeting && numbered);
    const [size, roundness] = (numbered ? LARGE : SMALL)[isRound ? "round" : "square"];
    const isInCorner = numbered && tile.presences.length > 1 && !tile.meeting;
    const shift = isInCorner ? cornerShift(side, view.scale) * grown : 0;
    const length = view.scale * (isInCorner ? IN_CORNER : size) * grown;
    const centre: Point = [round(x + shift), round(y + shift)];
    const half = round(length / 2);
    const outline =
      roundness < 0.5
        ? squareAround(centre, 2 * half, round(length * roundness))
        : circle(centre, half);
    return { ...outline, fill };
  }

  const under: Shape[] = [];
  const over: Shape[] = [];
  for (const side of SIDES) {
    const spokes: Segment[] = [];
    const tails: Segment[] = [];
    const isFirstMove = now.every((tile) => (presenceOf(tile, side)?.distance ?? 0) <= 1);
    for (const [index, tile] of now.entries()) {
      const presence = presenceOf(tile, side);
      const oldTile = before[index] as Tile;
      const old = presenceOf(oldTile, side);
      if (!presence?.front && !old?.front && !tile.meeting) continue;
      const centre = () => view.point(tile.square);
      const staying = frugal ? 0 : 1 - during(arrived, 0, 0.45);
      if (old?.front && !presence?.front && staying)
        under.push(token(oldTile, old, centre(), staying, old.colour));
      if (!presence || !(presence.front || tile.meeting) || faded === 1) continue;

      const fill = tokenColour(context, arrived < 1 ? oldTile : tile, presence, faded);
      const parent =
        presence.front &&
        (arrived < 1 || isFirstMove) &&
        (ownParent?.(tile.square, side) ?? presence.parent);
      if (!parent || sameSquare(parent, tile.square) || (old?.front && arrived < 1)) {
        if (old?.front || arrived === 1) over.push(token(tile, presence, centre(), 1, fill));
        else if (presence.front) over.push(token(tile, presence, centre(), travelled, fill));
        continue;
      }
      const course = courseOf(view, parent, tile.square);
      const leaps = isLeap(parent, tile.square);
      if (isFirstMove) spokes.push(...partOf(course, 0, travelled));
      else if (leaps && !frugal)
        tails.push(
          ...partOf(course, Math.max(0, travelled - TAIL * (1 - arrived ** 4)), travelled),
        );
      // A large token shrinks on its way, so that one sees where it goes.
      const size = numbered ? lerp(0.5, 1, travelled ** 4) : lerp(0.75, 1, travelled);
      // The first tokens leave room for their spokes.
      const room = isFirstMove && !leaps && !numbered ? 0.7 : 1;
      over.push(token(tile, presence, pointOn(course, travelled), size * room, fill));
    }
    const stroke = context.theme[tones[side]];
    if (spokes.length)
      under.push({ kind: "path", path: spokes, stroke, lineWidth: width, opacity: 1 - faded });
    if (tails.length)
      under.push({ kind: "path", path: tails, stroke, lineWidth: width * 0.8, opacity: 0.5 });
  }
  return [...under, ...over];
}

/** A cross on each square that both sides have reached, though not together. */
export function nearMisses(
  context: PaintContext,
  { now, arrived }: Change,
  numbered: boolean,
): Shape[] {
  const { view, theme } = context;
  const arm = view.scale * (numbered ? 0.1 : 0.2);
  const cross = (square: Square): Segment[] => {
    const [centreX, centreY] = view.point(square);
    // Between two numbers, a corner is free.
    const shift = numbered ? view.scale * 0.3 : 0;
    const x = centreX + shift;
    const y = centreY - shift;
    return [
      ...straight([x - arm, y - arm], [x + arm, y + arm]),
      ...straight([x - arm, y + arm], [x + arm, y - arm]),
    ];
  };
  const path = now.flatMap(({ square, presences }) => (presences.length > 1 ? cross(square) : []));
  const lineWidth = clamp(view.scale * 0.07, 1.5, 3);
  const opacity = during(arrived, 0.7, 1);
  return [
    { kind: "path", path, stroke: theme.paper, lineWidth: lineWidth + 2, opacity },
    { kind: "path", path, stroke: colourOf(context, "ink"), lineWidth, opacity },
  ];
}
