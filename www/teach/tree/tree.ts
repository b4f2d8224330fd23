// `view="tree"`: each board's squares again, with a row for each layer.

import { squareCode } from "../../board/names.js";
import type { Size } from "../../board/squares.js";
import { axisMargins } from "../../picture/axes.js";
import { TITLE_HEIGHT, titleAbove } from "../../picture/paint.js";
import type { Boards, Inset, Picture } from "../../picture/picture.js";
import type { Shape } from "../../picture/shapes.js";
import { type Box, clamp, distance, type Viewport } from "../../picture/viewport.js";
import { Refusal } from "../../settings/refusal.js";
import type { Context, TeachingTool } from "../context.js";
import type { Recovery } from "../recovery.js";
import { isShown, treeShapes } from "./drawing.js";
import { type Forest, forestOf, type Node, squaresReached } from "./forest.js";
import { Plot } from "./plot.js";

const MOST_SQUARES = 400;
/** In a narrower picture, the tree goes under the board. */
const NARROWEST_PAIR = 528;
const GAP = 16;
export const FLIGHT_SECONDS = 0.8;
/** How far from a node a finger may land. */
const REACH = 18;

/** Divides a picture into the `room` for its boards, and a box for each tree. */
function divide(picture: Picture, board: Size, paneCount: number): { room: Size; boxes: Box[] } {
  const { width, height } = picture.size;
  const axes = axisMargins(picture.frame, picture.theme);
  const title = picture.theme.fontSize * TITLE_HEIGHT;
  const marginWidth = axes.left + 6;
  const marginHeight = title + axes.top + (axes.bottom || 6);
  const ratio = board.width / board.height;
  const widthFor = (height: number) => (height - marginHeight) * ratio + marginWidth;
  const heightFor = (width: number) => (width - marginWidth) / ratio + marginHeight;

  if (paneCount === 1 && width >= NARROWEST_PAIR) {
    const boardWidth = clamp(widthFor(height), width * 0.25, width * 0.45);
    // A board that nearly fills the height lines up with the tree's title.
    const needed = heightFor(boardWidth);
    const boardHeight = needed > height * 0.75 ? Math.min(needed, height) : height;
    const box = {
      left: boardWidth + GAP,
      top: title,
      width: width - boardWidth - GAP - 1,
      height: height - title - 1,
    };
    return { room: { width: boardWidth, height: boardHeight }, boxes: [box] };
  }

  const paneWidth = (width + GAP) / paneCount - GAP;
  const boardHeight = clamp(heightFor(paneWidth), height * 0.25, height * 0.46);
  const top = boardHeight + (paneCount > 1 ? GAP / 2 : title);
  const boxes = Array.from({ length: paneCount }, (_, pane) => ({
    left: pane * (paneWidth + GAP),
    top,
    width: paneWidth,
    height: height - top - 1,
  }));
  return { room: { width, height: boardHeight }, boxes };
}

export function treeTool(
  { logs, layout: board, setup, words, mistake }: Context,
  recovery: Recovery,
): TeachingTool {
  const say = words.tree;
  const { panes, tones } = recovery.searchFrame(0, 1);
  const shownIn = (frame: Boards, pane: number) => logs.shownBy(frame.panes[pane]?.marks ?? []);
  const forests = panes.map(({ marks }) => {
    const { traced } = logs.shownBy(marks);
    const reached = squaresReached(traced);
    if (reached > MOST_SQUARES) throw new Refusal((say) => say.treeTooLarge(MOST_SQUARES, reached));
    return forestOf(traced, board.width, mistake === "late-mark");
  });
  const name = (square: Node["square"]) => squareCode(square, board);
  const longestName = Math.max(
    ...forests.flatMap(({ rows }) => rows.flat().map(({ square }) => name(square).length)),
  );

  let cached: { key: string; plots: Plot[] } | undefined;
  function plotsOf(picture: Picture): Plot[] {
    const { boxes } = divide(picture, board, panes.length);
    const key = JSON.stringify(boxes);
    if (cached?.key !== key) {
      const plots = boxes.map((box, pane) => new Plot(forests[pane] as Forest, box, longestName));
      cached = { key, plots };
    }
    return cached.plots;
  }

  const rowSizes = (pane: number, turn: number): number[] =>
    (forests[pane]?.rows ?? [])
      .map((row) => row.filter((node) => isShown(node, turn)).length)
      .filter(Boolean);

  const inset: Inset = {
    room: (picture) => divide(picture, board, panes.length).room,
    shapes(picture, views, pointed) {
      const { theme, frame, blend } = picture;
      return plotsOf(picture).flatMap((plot, pane): Shape[] => {
        const { turn } = shownIn(frame, pane);
        // Empty rows would tell a student how deep the search goes.
        const hidesEmptyRows = setup.activity.kind === "predict";
        const shapes = treeShapes({
          plot,
          theme,
          tones,
          view: views[pane] as Viewport,
          marks: frame.panes[pane]?.marks ?? [],
          turn,
          before: shownIn(picture.before ?? frame, pane).turn,
          blend,
          pointed,
          rows: hidesEmptyRows ? rowSizes(pane, turn).length : plot.forest.rows.length,
          name,
        });
        return panes.length > 1 ? shapes : [titleAbove(theme, say.tree, plot.box), ...shapes];
      });
    },
    squareAt(picture, point) {
      let nearest: Node | undefined;
      let least = Number.POSITIVE_INFINITY;
      for (const [pane, plot] of plotsOf(picture).entries()) {
        const { turn } = shownIn(picture.frame, pane);
        const reach = Math.max(REACH, plot.nodeSize.width * 0.6);
        for (const [node, centre] of plot.centres) {
          const away = distance(point, centre);
          if (away < least && away < reach && isShown(node, turn)) {
            nearest = node;
            least = away;
          }
        }
      }
      return nearest?.square;
    },
  };

  return {
    addTo(frame) {
      frame.inset = inset;
      for (const [index, pane] of frame.panes.entries()) {
        pane.title ??= say.board;
        frame.description.push(say.described(rowSizes(index, shownIn(frame, index).turn)));
      }
    },
  };
}
