// A whole picture as shapes: a pure function of the frame, the size and the camera.

import type { Layout } from "../board/axes.js";
import {
  type Camera,
  type Pair,
  type PieceId,
  type Size,
  samePiece,
  sameSquare,
} from "../board/squares.js";
import type { Numbers } from "../settings/schema.js";
import type { Tone } from "../words/phrase.js";
import { annotationLabels, annotationLines } from "./annotations.js";
import { answer } from "./answer.js";
import { axes, axisMargins } from "./axes.js";
import { mix, type Theme } from "./colour.js";
import { drawnCrowds } from "./crowd.js";
import { diagram } from "./diagram/diagram.js";
import { seated } from "./diagram/overlays.js";
import { BOARD_FADES, DiagramView } from "./diagram/view.js";
import { leg } from "./legs.js";
import { type Mark, type MarkFields, marksOf, type Pane } from "./marks.js";
import { during } from "./motion.js";
import { badge, choice, copies, lines, move, spotlight } from "./notes.js";
import { type PaintContext, snapper, TITLE_HEIGHT, titleAbove } from "./paint.js";
import { parents, trail } from "./parents.js";
import { piece, selection } from "./pieces.js";
import { outline, ring } from "./rings.js";
import { route } from "./routes.js";
import type { Device, Shape } from "./shapes.js";
import { type Drawing, squares } from "./squares.js";
import { type Box, fittingScale, type Point, Viewport, widened } from "./viewport.js";

/** The part of a frame that is drawn on the canvas. */
export interface Boards {
  /** Absent on the infinite board. */
  board: Layout | undefined;
  tones: Pair<Tone>;
  panes: Pane[];
  numbers: Numbers;
  /** Whether the axes go without labels. */
  unlabelled?: boolean;
  /** Whether it shows a tree at some step, and whether its nodes hang in that one's rows now. */
  hasTree?: boolean;
  lifted?: boolean;
}

export interface Picture {
  frame: Boards;
  /** While a step blends in: the frame before it, and how far it has come, from 0 to 1. */
  before?: Boards | undefined;
  blend: number;
  /** Set for a moving image, which would be far larger if every frame changed the shades. */
  frugal?: boolean;
  theme: Theme;
  /** In CSS pixels. */
  size: Size;
  /** The user's camera. Without one the board fits, or the pane has its own. */
  camera?: Camera | undefined;
  /** While its nodes rise or fall: how high they are, from 0 to 1. */
  lift?: number | undefined;
}

/** What the user is doing, which is no part of an exported picture. */
export interface Interaction {
  carried?: { piece: PieceId; pane: number; point: Point } | undefined;
  /** The piece that was tapped, and waits for its new square. */
  selected?: PieceId | undefined;
  marks?: Mark[];
}

const PANE_GAP = 12;
const NARROWEST_LABELLED = 420;
const MOST_CRAMPED_COLUMNS = 20;
const PLANE: Size = { width: 20, height: 14 };
export const GRAPH_SHAPE: Size = { width: 13, height: 6.5 };

/** The shape of a pane. The infinite board and a graph are given one. */
export const shapeOf = ({ board }: Boards): Size => (board?.graph ? GRAPH_SHAPE : (board ?? PLANE));

export const hasNodes = ({ board, hasTree }: Boards): boolean => !!(board?.graph || hasTree);

type Painters = {
  [Kind in keyof MarkFields]?: (context: PaintContext, mark: MarkFields[Kind]) => Shape[];
};

/** The marks that are clipped to the board. Rings, pieces and annotations stick out of it. */
const WITHIN_BOARD: Painters = {
  piece: selection,
  route,
  outline,
  leg,
  parents,
  trail,
  badge,
  move,
  lines,
  choice,
  copies,
  spotlight,
};

/** On a phone, a wide board needs the room that its labels would take. A tap still names a square. */
function isUnlabelled({ frame: { unlabelled, board, panes }, size, camera }: Picture): boolean {
  const isCramped = size.width < NARROWEST_LABELLED && (board?.width ?? 0) > MOST_CRAMPED_COLUMNS;
  return !!unlabelled || !!board?.graph || (isCramped && !camera && !panes[0]?.title);
}

/** One viewport per pane, in as many rows as shows the board larger. */
export function layOut(picture: Picture): Viewport[] {
  const { frame, theme, camera, size, lift = Number(!!frame.lifted) } = picture;
  const { board, panes } = frame;
  const margins = axisMargins({ ...frame, unlabelled: isUnlabelled(picture) }, theme);
  // A piece on an edge square sticks out, the more so the smaller the squares are.
  const overhang = board ? Math.max(5, 14 - fittingScale(size, shapeOf(frame)) / 2) : 1;
  const titleHeight = panes[0]?.title ? theme.fontSize * TITLE_HEIGHT : 0;
  const top = margins.top + titleHeight || overhang;
  const right = overhang;
  const bottom = margins.bottom || overhang;
  const left = margins.left || (board ? overhang : 0);
  const boxes = (rows: number): Box[] => {
    const columns = Math.ceil(panes.length / rows);
    const width = (size.width + PANE_GAP) / columns - PANE_GAP;
    const height = size.height / rows;
    return panes.map((_, pane) => ({
      left: (pane % columns) * (width + PANE_GAP) + left,
      top: Math.floor(pane / columns) * height + top,
      width: Math.max(1, width - left - right),
      height: Math.max(1, height - bottom - top),
    }));
  };
  const scale = ([box]: Box[]) => (box ? fittingScale(box, shapeOf(frame)) : 0);
  // Another row must show the boards clearly larger.
  const best = panes
    .map((_, index) => boxes(index + 1))
    .reduce((fewer, more) => (scale(more) > scale(fewer) * 1.05 ? more : fewer));
  return best.map((box, index) => {
    const pane = panes[index] as Pane;
    return pane.searched && (lift || board?.graph)
      ? new DiagramView(pane.searched.diagram, new Viewport(box, board), lift, camera)
      : new Viewport(box, board, camera ?? pane.camera?.(box));
  });
}

export function compose(picture: Picture, device: Device, interaction: Interaction = {}): Shape[] {
  const { tones, numbers } = picture.frame;
  return layOut(picture).flatMap((view, index): Shape[] => {
    const shapesIn = (view: Viewport) =>
      paneShapes(
        picture,
        { view, theme: picture.theme, device, tones, numbers },
        index,
        interaction,
      );
    const isRising = view instanceof DiagramView && !view.diagram.sketch && view.lift < BOARD_FADES;
    if (!isRising) return shapesIn(view);
    const opacity = during(view.lift, 0, BOARD_FADES * 0.4);
    return [
      { kind: "group", shapes: shapesIn(view.flat), opacity: 1 - opacity },
      { kind: "group", shapes: shapesIn(view), opacity },
    ];
  });
}

function paneShapes(
  picture: Picture,
  context: PaintContext,
  index: number,
  interaction: Interaction,
): Shape[] {
  const { frame, before, blend, frugal = false } = picture;
  const { carried, selected, marks: pointed = [] } = interaction;
  const { view } = context;
  const pane = frame.panes[index] as Pane;
  const { marks } = pane;
  const held = carried?.pane === index ? carried : undefined;
  const { members, dots } = drawnCrowds(context, marks, held?.piece ?? selected);
  const pieces = [...members, ...marksOf("piece", marks)];
  const chosen = pieces.filter((mark) => samePiece(selected, mark)).slice(0, 1);
  const overlays = [...marks, ...pointed, ...chosen.map((mark) => ({ ...mark, selected: true }))];
  const drawing: Drawing = {
    before: before?.panes[index],
    blend,
    frugal,
    coarse: !!carried,
    pointed: marksOf("outline", pointed)[0]?.square,
  };
  const nodes = view instanceof DiagramView ? { ...context, view } : undefined;
  const paint = <Kind extends keyof MarkFields>(kind: Kind, mark: MarkFields[Kind]) =>
    WITHIN_BOARD[kind]?.(context, mark) ?? [];

  const ground = nodes
    ? board(context, [
        ...diagram(nodes, pane, overlays, drawing),
        ...marksOf("piece", overlays).flatMap((mark) => selection(context, mark)),
      ])
    : [
        ...board(context, [
          ...squares(context, pane, drawing),
          ...dots,
          ...overlays.flatMap((mark) => paint(mark.kind, mark)),
        ]),
        ...(isUnlabelled(picture) ? [] : axes(context)),
        ...marksOf("ring", marks).flatMap((mark) => ring(context, mark)),
      ];
  return [
    ...ground,
    ...(pane.title ? [title(context, frame, pane.title)] : []),
    ...pieces.flatMap((mark) => {
      const isHeld = held && !mark.ghost && samePiece(held.piece, mark);
      const shown = isHeld ? { ...mark, heldAt: held.point } : mark;
      return nodes ? seated(nodes, shown) : piece(context, shown);
    }),
    ...marksOf("answer", marks).flatMap((mark) => {
      const standsThere = ({ square, travel }: MarkFields["piece"]) =>
        sameSquare(square, mark.square) && !travel?.vanishes;
      const hasOwnLabel = !!nodes || frame.numbers === "order" || frame.numbers === "routes";
      return answer(context, mark, hasOwnLabel || pieces.some(standsThere));
    }),
    // A diagram draws their lines under its nodes. The labels come last, so that no line crosses one.
    ...marksOf("annotations", overlays).flatMap((mark) => [
      ...(nodes ? [] : [annotationLines(context, mark)]),
      ...annotationLabels(context, mark),
    ]),
  ];
}

/** The paper, what lies on it, and its border. */
function board(context: PaintContext, contents: Shape[]): Shape[] {
  const { theme, view } = context;
  const { left, top, width, height } = view.area;
  // A clip on whole device pixels is much cheaper than one that needs smoothing.
  const snap = snapper(context);
  const x = snap(left);
  const y = snap(top);
  const clip = { left: x, top: y, width: snap(left + width) - x, height: snap(top + height) - y };
  const border = widened(view.area, 0.5);
  return [
    {
      kind: "group",
      clip: { kind: "rect", ...clip },
      shapes: [{ kind: "rect", ...view.area, fill: theme.paper }, ...contents],
    },
    { kind: "rect", ...border, stroke: mix(theme.ground, theme.ink, 0.14), lineWidth: 1 },
  ];
}

function title({ view: { area, box }, theme }: PaintContext, frame: Boards, text: string): Shape {
  const top = area.top - axisMargins(frame, theme).top;
  return titleAbove(theme, text, { ...area, top }, box.width);
}
