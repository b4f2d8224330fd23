// A whole picture as shapes: a pure function of the step, the size and the camera.

import type { Numbers } from "../attributes.js";
import { type Handle, type Pair, type Size, sameHandle } from "../engine/squares.js";
import type { Square } from "../types.js";
import type { Layout } from "../words/axes.js";
import type { Tone } from "../words/phrase.js";
import { axes, axisMargins } from "./axes.js";
import { mix, type Theme } from "./colour.js";
import type { Crowds } from "./crowd.js";
import { type Frame, fontOf, snapper } from "./frame.js";
import { type Mark, type MarkFields, marksOf, type Overlays, type Pane } from "./marks.js";
import { piece, selection } from "./pieces.js";
import { outline, ring } from "./rings.js";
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
  /** How to draw the marks that only some stories have. */
  overlays?: Overlays;
  crowds?: Crowds;
  annex?: Annex;
  numbers?: Numbers;
  /** Whether the axes go without labels. */
  unlabelled?: boolean;
  /** Moves the camera as part of the story. */
  direct?(step: number, blend: number, box: Box): Camera;
}

/** Another picture of the same squares, right of the boards or under them. */
export interface Annex {
  /** What it leaves for the boards. */
  room(picture: Picture): Size;
  shapes(picture: Picture, device: Device, views: Viewport[], pointed?: Square): Shape[];
  squareAt(picture: Picture, point: Point): Square | undefined;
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
/** The shape that the infinite board is given. */
export const PLANE: Size = { width: 20, height: 14 };

/** What every figure can draw within the board. Rings and pieces stick out, so they come later. */
const OVERLAYS: Overlays = { piece: selection, route, outline };

/** One viewport per pane, in as many rows as shows the board larger. */
export function layOut(picture: Picture): Viewport[] {
  const { subject, theme, step, blend, camera } = picture;
  const size = subject.annex?.room(picture) ?? picture.size;
  const { board, panes } = subject;
  const margins = axisMargins(subject, theme);
  // A piece on an edge square sticks out, the more so the smaller the squares are.
  const overhang = board ? Math.max(5, 14 - fittingScale(size, board) / 2) : 1;
  const top = margins.top + (panes[0]?.title ? theme.fontSize * 1.7 : margins.top ? 0 : overhang);
  const [right, bottom] = [overhang, margins.bottom || overhang];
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
  const scale = ([box]: Box[]) => (box ? fittingScale(box, board ?? PLANE) : 0);
  const best = panes
    .map((_, place) => boxes(place + 1))
    .reduce((fewer, more) => (scale(more) > scale(fewer) * 1.05 ? more : fewer));
  return best.map((box, place) => {
    const directed = panes[place]?.direct?.(box) ?? subject.direct?.(step, blend, box);
    return new Viewport(box, board, camera ?? directed);
  });
}

export function compose(picture: Picture, device: Device, interaction: Interaction = {}): Shape[] {
  const { subject, theme, step, blend } = picture;
  const { carried, selected, marks: pointed = [] } = interaction;
  const [views, cursor] = [layOut(picture), marksOf("outline", pointed)[0]?.square];
  const boards = views.flatMap((view, place) => {
    const pane = subject.panes[place] as Pane;
    const frame: Frame = {
      view,
      theme,
      tones: subject.tones,
      device,
      numbers: subject.numbers ?? "auto",
    };
    const painters = { ...OVERLAYS, ...subject.overlays };
    const paint = <Kind extends keyof MarkFields>(kind: Kind, mark: MarkFields[Kind]) =>
      (painters as Overlays)[kind]?.(frame, mark) ?? [];
    const marks = pane.marks(step, blend);
    const held = carried?.pane === place ? carried : undefined;
    const { members = [], dots = [] } =
      subject.crowds?.drawn(frame, marks, held?.handle ?? selected) ?? {};
    const pieces = [...members, ...marksOf("piece", marks)];
    const chosen = pieces.filter((mark) => sameHandle(selected, mark)).slice(0, 1);
    const overlays = [...marks, ...pointed, ...chosen.map((mark) => ({ ...mark, selected: true }))];
    return [
      ...board(frame, [
        ...squares(frame, pane, step, blend, !!carried, cursor),
        ...dots,
        ...overlays.flatMap((mark) => (mark.kind === "sketches" ? [] : paint(mark.kind, mark))),
      ]),
      ...(subject.unlabelled ? [] : axes(frame)),
      ...marksOf("ring", marks).flatMap((mark) => ring(frame, mark)),
      ...(pane.title ? [title(frame, subject, pane.title(step))] : []),
      ...pieces.flatMap((mark) => {
        const isHeld = held && !mark.ghost && sameHandle(held.handle, mark);
        return piece(frame, isHeld ? { ...mark, heldAt: held.point } : mark);
      }),
      ...marksOf("sketches", marks).flatMap((mark) => paint("sketches", mark)),
    ];
  });
  return boards.concat(subject.annex?.shapes(picture, device, views, cursor) ?? []);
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

const title = ({ view: { area, box }, theme }: Frame, subject: Subject, text: string): Shape => ({
  kind: "text",
  text,
  x: area.left + area.width / 2,
  y: area.top - axisMargins(subject, theme).top - theme.fontSize * 0.6,
  font: fontOf(theme, theme.fontSize * 0.92, 600),
  fill: theme.ink,
  maxWidth: box.width,
});
