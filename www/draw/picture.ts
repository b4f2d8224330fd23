// A whole picture of a scene: a pure function of the step, the size and the camera.

import type { SideIndex } from "../engine/records.js";
import type { Scene } from "../scenes/scene.js";
import type { Size } from "../words/names.js";
import { axisMargins, drawAxes } from "./axes.js";
import { css, mix, type Theme } from "./colour.js";
import { clipToBoard, type Frame, setFont } from "./frame.js";
import { drawToken } from "./pieces.js";
import { drawSquares } from "./squares.js";
import { type Box, type Camera, fittingScale, Viewport } from "./viewport.js";

export interface Picture {
  scene: Scene;
  theme: Theme;
  /** In CSS pixels. */
  size: Size;
  step: number;
  blend: number;
  /** The user's camera. Without one the board fits, or the scene directs. */
  camera?: Camera | undefined;
}

/** What the user is doing, which is no part of an exported picture. */
export interface Interaction {
  carried?: { side: SideIndex; pane: number; point: [number, number] } | undefined;
  overlay(frame: Frame): void;
}

const PANE_GAP = 12;

/** One viewport per pane: side by side or stacked, whichever shows the board larger. */
export function layOut({ scene, theme, size, step, blend, camera }: Picture): Viewport[] {
  const { board, panes } = scene;
  const margins = axisMargins(board, theme);
  // A piece on an edge square sticks out, the more so the smaller the squares are.
  const overhang = board ? Math.max(5, 14 - fittingScale(size, board) / 2) : 1;
  const [top, right] = [panes[0]?.title ? theme.fontSize * 1.7 : overhang, overhang];
  const boxes = (columns: number): Box[] => {
    const rows = panes.length / columns;
    const width = (size.width + PANE_GAP) / columns - PANE_GAP;
    const height = size.height / rows;
    return panes.map((_, pane) => ({
      left: (pane % columns) * (width + PANE_GAP) + margins.left,
      top: Math.floor(pane / columns) * height + top,
      width: Math.max(1, width - margins.left - right),
      height: Math.max(1, height - margins.bottom - top),
    }));
  };
  const scale = ([box]: Box[]) => (box && board ? fittingScale(box, board) : 0);
  const [beside, stacked] = [boxes(panes.length), boxes(1)];
  return (scale(stacked) > scale(beside) * 1.05 ? stacked : beside).map(
    (box) => new Viewport(box, board, camera ?? scene.direct?.(step, blend, box)),
  );
}

export function drawPicture(
  context: CanvasRenderingContext2D,
  picture: Picture,
  interaction?: Interaction,
): void {
  const { scene, theme, step, blend } = picture;
  context.textAlign = "center";
  for (const [place, view] of layOut(picture).entries()) {
    const pane = scene.panes[place];
    if (!pane) continue;
    const frame: Frame = { context, view, theme, tones: scene.tones, step, blend };
    const { left, top, width, height } = view.area;
    clipToBoard(frame, () => {
      context.fillStyle = css(theme.paper);
      context.fillRect(left, top, width, height);
      drawSquares(frame, pane.paint, pane.depth, !!interaction?.carried);
      pane.overlay(frame);
      interaction?.overlay(frame);
    });
    context.strokeStyle = css(mix(theme.ground, theme.ink, 0.14));
    context.lineWidth = 1;
    context.strokeRect(left - 0.5, top - 0.5, width + 1, height + 1);
    drawAxes(frame);
    if (pane.title) {
      setFont(frame, theme.fontSize * 0.92, 600);
      context.fillStyle = css(theme.ink);
      context.fillText(
        pane.title(step),
        left + width / 2,
        top - theme.fontSize * 0.6,
        view.box.width,
      );
    }
    const carried = interaction?.carried;
    for (const token of pane.tokens(step)) {
      const held = carried?.pane === place && carried.side === token.side && !token.ghost;
      drawToken(frame, token, held ? carried.point : undefined);
    }
  }
}
