// An author's rings, arrows and boxes, and their labels.

import type { Size } from "../board/squares.js";
import type { Annotation } from "../settings/marks.js";
import type { Square } from "../types.js";
import { arrowPath, boldArrows } from "./arrow.js";
import { inkOn, isLight, mix } from "./colour.js";
import { fontOf, haloed, type PaintContext, strong } from "./paint.js";
import { circle, type Font, type Shape } from "./shapes.js";
import { type Box, clamp, distance, widened } from "./viewport.js";
import { fillLines } from "./wrap.js";

const MOST_LINES = 3;
/** How far a mark may stick out of the board. */
const OVERHANG = 4;
/** Between a label and the board's edge, or the next position that it tries. */
const LABEL_GAP = 2;

/** It is short at both ends, so that both squares' numbers can be read. */
function arrow(context: PaintContext, start: Square, end: Square, colour: number): Shape[] {
  const { view } = context;
  const from = view.point(start);
  const to = view.point(end);
  const width = lineWidth(context);
  const length = distance(from, to);
  const head = Math.min(width * 2.6 + 2, length * 0.4);
  const path = arrowPath(from, to, view.rim(start, to), length - view.rim(end, from), head);
  return boldArrows(context, path, colour, width);
}

/** The box around the centres of some squares, with a margin. */
function bounds({ view }: PaintContext, squares: Square[], margin: number): Box {
  const points = squares.map((square) => view.point(square));
  const xs = squares.flatMap((square) =>
    [-1, 1].map((side) => view.point(square)[0] + side * view.stretch(square)),
  );
  const ys = points.map(([, y]) => y);
  const left = Math.min(...xs) - margin;
  const top = Math.min(...ys) - margin;
  return {
    left,
    top,
    width: Math.max(...xs) + margin - left,
    height: Math.max(...ys) + margin - top,
  };
}

const overlap = (one: Box, other: Box): boolean =>
  one.left < other.left + other.width &&
  other.left < one.left + one.width &&
  one.top < other.top + other.height &&
  other.top < one.top + one.height;

const lineWidth = ({ view }: PaintContext): number => clamp(view.scale * 0.075, 2, 5);
const ringRadius = (context: PaintContext): number =>
  Math.max((context.view.scale - lineWidth(context)) / 2, 6);

const colourOf = ({ theme }: PaintContext, { tone }: Annotation): number =>
  tone === "ink" || tone === "meeting" ? theme[tone] : strong(theme, tone);

/** The box around a mark's squares. For an arrow, only the last square counts. */
const markedBox = (context: PaintContext, { shape, squares }: Annotation): Box =>
  bounds(context, shape === "arrow" ? squares.slice(-1) : squares, ringRadius(context));

/** Breaks at spaces or, in Chinese, anywhere. The last line takes all that is left. */
function linesOf({ device }: PaintContext, text: string, font: Font, width: number): string[] {
  const words = text.split(/(?<= )|(?=\p{Script=Han})/u);
  const fits = (line: string[], word: string, lineIndex: number) =>
    lineIndex === MOST_LINES - 1 || device.measure(line.join("") + word.trimEnd(), font) <= width;
  return fillLines(words, fits).map((line) => line.join("").trimEnd());
}

/**
 * A label sits on an arrow's last leg if that leaves both ends visible. Otherwise it goes above what
 * it names, or below. It stays on the board, and avoids the boxes `taken` if it can.
 */
function labelBox(context: PaintContext, mark: Annotation, size: Size, taken: Box[]): Box {
  const { area, scale } = context.view;
  const { width, height } = size;
  const leg = bounds(context, mark.squares.slice(-2), 0);
  const legHasRoom = leg.height > height + scale || leg.width > width + scale * 1.5;
  const isOnLeg = mark.shape === "arrow" && legHasRoom;
  const anchor = isOnLeg ? leg : markedBox(context, mark);
  const above = anchor.top - height - 3;
  const below = anchor.top + anchor.height + 3;

  const tops: number[] = [];
  if (isOnLeg) tops.push(leg.top + (leg.height - height) / 2);
  if (above >= area.top) tops.push(above);
  tops.push(below, above - height - LABEL_GAP, below + height + LABEL_GAP);

  const left = anchor.left + (anchor.width - width) / 2;
  const boxes = tops.map((top) => ({
    left: clamp(left, area.left + LABEL_GAP, area.left + area.width - width - LABEL_GAP),
    top: clamp(top, area.top + LABEL_GAP, area.top + area.height - height - LABEL_GAP),
    ...size,
  }));
  const isFree = (box: Box) => !taken.some((other) => overlap(box, other));
  return boxes.find(isFree) ?? (boxes[0] as Box);
}

/** It adds its own box to those `taken`. */
function label(context: PaintContext, mark: Annotation, taken: Box[]): Shape[] {
  const { view, theme, device } = context;
  if (!mark.label || !overlap(markedBox(context, mark), view.area)) return [];
  const font = fontOf(theme, theme.fontSize * clamp(view.scale / 48, 0.72, 0.9), 600);
  const padding = font.size * 0.5;
  const lineHeight = font.size * 1.25;
  const maxWidth = Math.max(
    Math.min(view.area.width - 2 * padding - 2 * LABEL_GAP, font.size * 14),
    font.size,
  );
  const lines = linesOf(context, mark.label, font, maxWidth);
  const widest = Math.max(...lines.map((line) => device.measure(line, font)));
  const width = Math.min(maxWidth, widest) + 2 * padding;
  const height = lines.length * lineHeight + padding * 0.7;
  const box = labelBox(context, mark, { width, height }, taken);
  taken.push(box);

  const colour = colourOf(context, mark);
  const fill = isLight(colour) ? mix(colour, 0, 0.9) : inkOn(colour);
  const radius = font.size * 0.45;
  return [
    { kind: "rect", ...box, radius, fill: colour, stroke: theme.paper, lineWidth: 1.5 },
    ...lines.map((text, index): Shape => {
      const y = box.top + padding * 0.35 + (index + 0.77) * lineHeight;
      return { kind: "text", text, x: box.left + width / 2, y, font, fill, maxWidth };
    }),
  ];
}

function drawing(context: PaintContext, mark: Annotation): Shape[] {
  const colour = colourOf(context, mark);
  const radius = ringRadius(context);
  const [first = [0, 0] as Square, ...rest] = mark.squares;
  if (mark.shape === "arrow")
    return rest.flatMap((to, index) => arrow(context, mark.squares[index] as Square, to, colour));
  const isRing = mark.shape === "ring";
  const box = {
    kind: "rect",
    ...markedBox(context, mark),
    radius: radius * (isRing ? 1 : 0.3),
  } as const;
  const outline =
    isRing && !context.view.stretch(first) ? circle(context.view.point(first), radius) : box;
  return haloed(context, outline, colour, lineWidth(context));
}

export function annotationLines(context: PaintContext, { all }: { all: Annotation[] }): Shape {
  const clip = { kind: "rect", ...widened(context.view.area, OVERHANG) } as const;
  return { kind: "group", clip, shapes: all.flatMap((mark) => drawing(context, mark)) };
}

export function annotationLabels(context: PaintContext, { all }: { all: Annotation[] }): Shape[] {
  const taken: Box[] = [];
  return all.flatMap((mark) => label(context, mark, taken));
}
