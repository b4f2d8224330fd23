// An author's rings, arrows and boxes, and their labels.

import type { Annotation } from "../settings/marks.js";
import type { Square } from "../types.js";
import { arrowPath } from "./arrow.js";
import { inkOn, isLight, mix } from "./colour.js";
import { cased, fontOf, type PaintContext, strong } from "./paint.js";
import { circle, type Font, type Shape } from "./shapes.js";
import { type Box, clamp, type Point } from "./viewport.js";

const MOST_LINES = 3;
/** How far a mark may stick out of the board. */
const OVERHANG = 4;

/** From the middle of one square to just short of the other's, so that both numbers can be read. */
function arrow(
  context: PaintContext,
  from: Point,
  to: Point,
  colour: number,
  width: number,
): Shape[] {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const inset = Math.min(context.view.scale * 0.26, length * 0.2);
  const path = arrowPath(from, to, inset, length - inset, Math.min(width * 2.6 + 2, length * 0.4));
  return [
    ...cased(context, { kind: "path", path }, colour, width),
    { kind: "path", path, fill: colour },
  ];
}

function bounds({ view }: PaintContext, squares: Square[], reach: number): Box {
  const points = squares.map((square) => view.point(square));
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  const left = Math.min(...xs) - reach;
  const top = Math.min(...ys) - reach;
  return {
    left,
    top,
    width: Math.max(...xs) + reach - left,
    height: Math.max(...ys) + reach - top,
  };
}

const overlap = (one: Box, other: Box): boolean =>
  one.left < other.left + other.width &&
  other.left < one.left + one.width &&
  one.top < other.top + other.height &&
  other.top < one.top + one.height;

const lineWidth = ({ view }: PaintContext): number => clamp(view.scale * 0.075, 2, 5);
const reachOf = (context: PaintContext): number =>
  Math.max((context.view.scale - lineWidth(context)) / 2, 6);

const colourOf = ({ theme }: PaintContext, { tone }: Annotation): number =>
  tone === "ink" || tone === "meeting" ? theme[tone] : strong(theme, tone);

/** Of an arrow, only the square that it points at. */
const around = (context: PaintContext, { shape, squares }: Annotation): Box =>
  bounds(context, shape === "arrow" ? squares.slice(-1) : squares, reachOf(context));

/** At spaces or, in Chinese, anywhere. What does not fit in the last line is squeezed. */
function broken({ device }: PaintContext, text: string, font: Font, width: number): string[] {
  const lines = [""];
  for (const word of text.split(/(?<= )|(?=\p{Script=Han})/u)) {
    const last = lines.at(-1) ?? "";
    const fits =
      !last || lines.length === MOST_LINES || device.measure(last + word.trimEnd(), font) <= width;
    if (fits) lines[lines.length - 1] += word;
    else lines.push(word);
  }
  return lines.map((line) => line.trimEnd());
}

/**
 * On an arrow's last leg, where that leaves both ends to be seen. Otherwise above what it names or,
 * with no room there, below; never outside the board, and if it can, clear of the labels `taken`.
 */
function label(context: PaintContext, mark: Annotation, taken: Box[]): Shape[] {
  const { view, theme, device } = context;
  const { shape, squares, label: text } = mark;
  const named = around(context, mark);
  const colour = colourOf(context, mark);
  if (!text || !overlap(named, view.area)) return [];
  const leg = shape === "arrow" && bounds(context, squares.slice(-2), 0);
  const { area } = view;
  const font = fontOf(theme, theme.fontSize * clamp(view.scale / 48, 0.72, 0.9), 600);
  const padding = font.size * 0.5;
  const leading = font.size * 1.25;
  const room = Math.max(Math.min(area.width - 2 * padding - 4, font.size * 14), font.size);
  const lines = broken(context, text, font, room);
  const width =
    Math.min(room, Math.max(...lines.map((line) => device.measure(line, font)))) + 2 * padding;
  const height = lines.length * leading + padding * 0.7;
  const rides = leg && (leg.height > height + view.scale || leg.width > width + view.scale * 1.5);
  const beside = rides ? leg : named;
  const above = beside.top - height - 3;
  const below = beside.top + beside.height + 3;
  const left = clamp(
    beside.left + (beside.width - width) / 2,
    area.left + 2,
    area.left + area.width - width - 2,
  );
  const tops = [
    ...(rides ? [leg.top + (leg.height - height) / 2] : []),
    ...(above >= area.top ? [above, below] : [below]),
    above - height - 2,
    below + height + 2,
  ].map((top) => clamp(top, area.top + 2, area.top + area.height - height - 2));
  const isFree = (top: number) => !taken.some((box) => overlap(box, { left, top, width, height }));
  const top = tops.find(isFree) ?? tops[0] ?? 0;
  taken.push({ left, top, width, height });
  const pill = { kind: "rect", left, top, width, height, radius: font.size * 0.45 } as const;
  const fill = isLight(colour) ? mix(colour, 0, 0.9) : inkOn(colour);
  return [
    { ...pill, fill: colour, stroke: theme.paper, lineWidth: 1.5 },
    ...lines.map((text, place): Shape => {
      const y = top + padding * 0.35 + (place + 0.77) * leading;
      return { kind: "text", text, x: left + width / 2, y, font, fill, maxWidth: room };
    }),
  ];
}

function figure(context: PaintContext, mark: Annotation): Shape[] {
  const colour = colourOf(context, mark);
  const width = lineWidth(context);
  const reach = reachOf(context);
  const [first = [0, 0] as Point, ...rest] = mark.squares.map((square) =>
    context.view.point(square),
  );
  if (mark.shape === "arrow")
    return rest.flatMap((to, place) => arrow(context, rest[place - 1] ?? first, to, colour, width));
  if (mark.shape === "ring") return cased(context, circle(first, reach), colour, width);
  return cased(
    context,
    { kind: "rect", ...around(context, mark), radius: reach * 0.3 },
    colour,
    width,
  );
}

/** The labels come last, so that no line crosses one. */
export function annotations(context: PaintContext, { all }: { all: Annotation[] }): Shape[] {
  const { left, top, width, height } = context.view.area;
  const clip = {
    kind: "rect",
    left: left - OVERHANG,
    top: top - OVERHANG,
    width: width + 2 * OVERHANG,
    height: height + 2 * OVERHANG,
  } as const;
  const taken: Box[] = [];
  return [
    { kind: "group", clip, shapes: all.flatMap((mark) => figure(context, mark)) },
    ...all.flatMap((mark) => label(context, mark, taken)),
  ];
}
