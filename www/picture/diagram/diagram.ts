// One pane as nodes and lines.

import { annotationLines } from "../annotations.js";
import { mix } from "../colour.js";
import { type Mark, marksOf, type Pane } from "../marks.js";
import { during } from "../motion.js";
import { hidesNumbers } from "../numbers.js";
import { fontOf } from "../paint.js";
import { BASELINE_DROP, type Shape } from "../shapes.js";
import type { Drawing } from "../squares.js";
import { clamp } from "../viewport.js";
import type { DiagramContext } from "./lines.js";
import { frames, signs, underNodes } from "./overlays.js";
import { NUMBERS_WIDTH } from "./rows.js";
import { changeOf, edges, nodes } from "./wave.js";

/** The tint behind each row of the tree, and its number. */
function bands({ view, theme }: DiagramContext): Shape[] {
  const { top, rowHeight, bandHeight } = view.rows;
  const { left, width } = view.area;
  const font = fontOf(theme, clamp(theme.fontSize * 0.8, 9, 16), 600);
  const spacing = rowHeight * view.zoom;
  const interval = [1, 2, 5, 10, 20, 50].find((each) => each * spacing >= font.size + 2) ?? 100;
  const height = Math.min(bandHeight * view.zoom, spacing * 0.9);
  const shapes = view.diagram.rows.flatMap((text, row): Shape[] => {
    const [, y] = view.seen([0, top + row * rowHeight]);
    const tint = mix(theme.paper, theme.ink, 0.045);
    const band: Shape = { kind: "rect", left, top: y - height / 2, width, height, fill: tint };
    if (row % interval) return [band];
    const x = left + NUMBERS_WIDTH * 0.6;
    const fill = mix(theme.paper, theme.ink, 0.7);
    return [band, { kind: "text", text, x, y: y + font.size * BASELINE_DROP, font, fill }];
  });
  return [{ kind: "group", opacity: during(view.lifted, 0.5, 1), shapes }];
}

/** `marks` are the pane's own, and the pointer's. */
export function diagram(
  context: DiagramContext,
  pane: Pane,
  marks: Mark[],
  drawing: Drawing,
): Shape[] {
  const { view, numbers } = context;
  const change = changeOf(pane, drawing.before, drawing.blend);
  const numbered = !hidesNumbers(numbers, view.zoomed ? undefined : view.flat.board);
  return [
    ...(view.lift ? bands(context) : []),
    ...edges(context, change),
    ...underNodes(context, marks, change.arrived < 0.85 ? change.before : change.now),
    ...frames(context, marks),
    ...marksOf("annotations", marks).map((mark) => annotationLines(context, mark)),
    ...nodes(context, change, numbered, drawing.frugal),
    ...signs(context, marks),
  ];
}
