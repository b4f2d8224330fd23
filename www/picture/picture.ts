// A whole picture as shapes: a pure function of the step, the size and the camera.

import { type Handle, type Pair, type Size, sameHandle } from "../engine/squares.js";
import type { Layout } from "../words/axes.js";
import type { Tone } from "../words/phrase.js";
import { axes, axisMargins } from "./axes.js";
import { mix, type Theme } from "./colour.js";
import { member, spread } from "./crowd.js";
import { type Frame, fontOf, snapper } from "./frame.js";
import { leg } from "./legs.js";
import { type Mark, type MarkFields, type MarkOf, marksOf, type Pane } from "./marks.js";
import { badge, choice, lines, move, outline, ring, spotlight } from "./notes.js";
import { piece, selection } from "./pieces.js";
import { route } from "./routes.js";
import type { Device, Shape } from "./shapes.js";
import { squares } from "./squares.js";
import { type Box, type Camera, fittingScale, type Point, Viewport } from "./viewport.js";

/** What a picture needs of a story. */
export interface Subject {
  /** Absent on the infinite board. */
  board?: Layout | undefined;
  tones: Pair<Tone>;
  panes: Pane[];
  /** Moves the camera as part of the story. */
  direct?(step: number, blend: number, box: Box): Camera;
}

export interface Picture {
  subject: Subject;
  theme: Theme;
  /** In CSS pixels. */
  size: Size;
  step: number;
  blend: number;
  /** The user's camera. Without one the board fits, or the subject directs. */
  camera?: Camera | undefined;
}

/** What the user is doing, which is no part of an exported picture. */
export interface Interaction {
  carried?: { handle: Handle; pane: number; point: Point } | undefined;
  /** The piece that was tapped, and waits for its new square. */
  selected?: Handle | undefined;
  marks?: Mark[];
}

const PANE_GAP = 12;

type Overlay = Exclude<keyof MarkFields, "squares" | "crowd" | "ring">;

/** The shapes of each kind of mark within the board. Rings and pieces stick out, so they come later. */
const OVERLAYS: { [Kind in Overlay]: (frame: Frame, mark: MarkFields[Kind]) => Shape[] } = {
  piece: selection,
  route,
  leg,
  outline,
  move,
  lines,
  badge,
  choice,
  spotlight,
};

const overlay = <Kind extends Overlay>(frame: Frame, kind: Kind, mark: MarkFields[Kind]) =>
  OVERLAYS[kind](frame, mark);

/** One viewport per pane: side by side or stacked, whichever shows the board larger. */
export function layOut({ subject, theme, size, step, blend, camera }: Picture): Viewport[] {
  const { board, panes } = subject;
  const margins = axisMargins(board, theme);
  // A piece on an edge square sticks out, the more so the smaller the squares are.
  const overhang = board ? Math.max(5, 14 - fittingScale(size, board) / 2) : 1;
  const top = margins.top + (panes[0]?.title ? theme.fontSize * 1.7 : margins.top ? 0 : overhang);
  const [right, bottom] = [overhang, margins.bottom || overhang];
  const boxes = (columns: number): Box[] => {
    const rows = panes.length / columns;
    const width = (size.width + PANE_GAP) / columns - PANE_GAP;
    const height = size.height / rows;
    return panes.map((_, pane) => ({
      left: (pane % columns) * (width + PANE_GAP) + margins.left,
      top: Math.floor(pane / columns) * height + top,
      width: Math.max(1, width - margins.left - right),
      height: Math.max(1, height - bottom - top),
    }));
  };
  const scale = ([box]: Box[]) => (box && board ? fittingScale(box, board) : 0);
  const [beside, stacked] = [boxes(panes.length), boxes(1)];
  return (scale(stacked) > scale(beside) * 1.05 ? stacked : beside).map(
    (box) => new Viewport(box, board, camera ?? subject.direct?.(step, blend, box)),
  );
}

export function compose(picture: Picture, device: Device, interaction: Interaction = {}): Shape[] {
  const { subject, theme, step, blend } = picture;
  const { carried, selected, marks: pointed = [] } = interaction;
  return layOut(picture).flatMap((view, place) => {
    const pane = subject.panes[place] as Pane;
    const frame: Frame = { view, theme, tones: subject.tones, device };
    const marks = pane.marks(step, blend);
    const held = carried?.pane === place ? carried : undefined;
    const { pieces, dots } = piecesOf(frame, marks, held?.handle ?? selected);
    const chosen = pieces.filter((mark) => sameHandle(selected, mark)).slice(0, 1);
    const overlays = [...marks, ...pointed, ...chosen.map((mark) => ({ ...mark, selected: true }))];
    return [
      ...board(frame, [
        ...squares(frame, pane, step, blend, !!carried),
        ...dots,
        ...overlays.flatMap((mark) =>
          mark.kind === "squares" || mark.kind === "crowd" || mark.kind === "ring"
            ? []
            : overlay(frame, mark.kind, mark),
        ),
      ]),
      ...axes(frame),
      ...marksOf("ring", marks).flatMap((mark) => ring(frame, mark)),
      ...(pane.title ? [title(frame, pane.title(step))] : []),
      ...pieces.flatMap((mark) => {
        const isHeld = held && !mark.ghost && sameHandle(held.handle, mark);
        return piece(frame, isHeld ? { ...mark, heldAt: held.point } : mark);
      }),
    ];
  });
}

/** Crowds go under single pieces. The one `inHand` is a piece however many there are. */
function piecesOf(frame: Frame, marks: Mark[], inHand: Handle | undefined) {
  const [pieces, dots]: [MarkOf<"piece">[], Shape[]] = [[], []];
  for (const crowd of marksOf("crowd", marks)) {
    const shown = spread(frame, crowd);
    const hidden = shown.dots.length && inHand?.place === crowd.place;
    pieces.push(...shown.pieces, ...(hidden ? [member(crowd, inHand.index)] : []));
    dots.push(...shown.dots);
  }
  return { pieces: [...pieces, ...marksOf("piece", marks)], dots };
}

/** The paper, what lies on it, and its border. */
function board(frame: Frame, contents: Shape[]): Shape[] {
  const { theme, view } = frame;
  const { left, top, width, height } = view.area;
  // A clip on whole device pixels is much cheaper than one that needs smoothing.
  const snap = snapper(frame);
  const [x, y] = [snap(left), snap(top)];
  const clip = { left: x, top: y, width: snap(left + width) - x, height: snap(top + height) - y };
  const border = { left: left - 0.5, top: top - 0.5, width: width + 1, height: height + 1 };
  return [
    {
      kind: "group",
      clip: { kind: "rect", ...clip },
      shapes: [{ kind: "rect", ...view.area, fill: theme.paper }, ...contents],
    },
    { kind: "rect", ...border, stroke: mix(theme.ground, theme.ink, 0.14), lineWidth: 1 },
  ];
}

const title = ({ view: { area, box, board }, theme }: Frame, text: string): Shape => ({
  kind: "text",
  text,
  x: area.left + area.width / 2,
  y: area.top - axisMargins(board, theme).top - theme.fontSize * 0.6,
  font: fontOf(theme, theme.fontSize * 0.92, 600),
  fill: theme.ink,
  maxWidth: box.width,
});
