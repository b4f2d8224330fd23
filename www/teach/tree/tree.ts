// `view="tree"`: each board's squares again, with a row for each layer.

import { squareCode } from "../../board/names.js";
import type { Size } from "../../board/squares.js";
import { axisMargins } from "../../picture/axes.js";
import { fontOf } from "../../picture/paint.js";
import type { Boards, Inset, Picture } from "../../picture/picture.js";
import type { Shape } from "../../picture/shapes.js";
import { type Box, clamp, type Point, type Viewport } from "../../picture/viewport.js";
import { Refusal } from "../../settings/refusal.js";
import type { Context, TeachingTool } from "../context.js";
import type { Recovery } from "../recovery.js";
import { isShown, treeShapes } from "./drawing.js";
import { type Forest, forestOf, type Node, squaresReached } from "./forest.js";
import { Plot } from "./plot.js";

const MOST_SQUARES = 400;
/** In less than this, the tree goes under the board. */
const NARROWEST_PAIR = 528;
const GAP = 16;
export const FLIGHT_SECONDS = 0.8;
/** How far from a node a finger may land. */
const REACH = 18;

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
  const signs = Math.max(
    ...forests.flatMap(({ rows }) => rows.flat().map(({ square }) => name(square).length)),
  );

  /** The boards' room, and each tree's box. */
  function divide({ size: { width, height }, theme, frame }: Picture): {
    room: Size;
    boxes: Box[];
  } {
    const margins = axisMargins(frame, theme);
    const heading = theme.fontSize * 1.7;
    const around = {
      width: margins.left + 6,
      height: heading + margins.top + (margins.bottom || 6),
    };
    const ratio = board.width / board.height;
    if (panes.length === 1 && width >= NARROWEST_PAIR) {
      const taken = clamp(
        (height - around.height) * ratio + around.width,
        width * 0.25,
        width * 0.45,
      );
      const box = {
        left: taken + GAP,
        top: heading,
        width: width - taken - GAP - 1,
        height: height - heading - 1,
      };
      // A board that nearly fills the height lines up with the tree's heading.
      const needed = (taken - around.width) / ratio + around.height;
      return {
        room: { width: taken, height: needed > height * 0.75 ? Math.min(needed, height) : height },
        boxes: [box],
      };
    }
    const each = (width + GAP) / panes.length - GAP;
    const taken = clamp(
      (each - around.width) / ratio + around.height,
      height * 0.25,
      height * 0.46,
    );
    const top = taken + (panes.length > 1 ? GAP / 2 : heading);
    const boxes = panes.map((_, pane) => ({
      left: pane * (each + GAP),
      top,
      width: each,
      height: height - top - 1,
    }));
    return { room: { width, height: taken }, boxes };
  }

  let plotted: { key: string; plots: { plot: Plot; points: Map<Node, Point> }[] } | undefined;
  function plotsOf(picture: Picture) {
    const { boxes } = divide(picture);
    const plot = (box: Box, pane: number) => {
      const plot = new Plot(forests[pane] as Forest, box, signs);
      return { plot, points: plot.points() };
    };
    const key = JSON.stringify(boxes);
    if (plotted?.key !== key) plotted = { key, plots: boxes.map(plot) };
    return plotted.plots;
  }

  const rowSizes = (pane: number, turn: number): number[] =>
    (forests[pane]?.rows ?? [])
      .map((row) => row.filter((node) => isShown(node, turn)).length)
      .filter(Boolean);

  const inset: Inset = {
    room: (picture) => divide(picture).room,
    shapes(picture, views, pointed) {
      const { theme, frame, blend } = picture;
      return plotsOf(picture).flatMap(({ plot, points }, pane): Shape[] => {
        const marks = frame.panes[pane]?.marks ?? [];
        const { turn } = shownIn(frame, pane);
        const { box } = plot;
        const before = shownIn(picture.before ?? frame, pane).turn;
        // Empty rows would tell a student how deep the search goes.
        const rows =
          setup.activity.kind === "predict" ? rowSizes(pane, turn).length : plot.forest.rows.length;
        const view = views[pane] as Viewport;
        const shapes = treeShapes({
          plot,
          points,
          theme,
          tones,
          view,
          marks,
          turn,
          before,
          blend,
          pointed,
          rows,
          name,
        });
        if (panes.length > 1) return shapes;
        const font = fontOf(theme, theme.fontSize * 0.92, 600);
        const place = {
          x: box.left + box.width / 2,
          y: box.top - theme.fontSize * 0.6,
          maxWidth: box.width,
        };
        return [{ kind: "text", text: say.tree, ...place, font, fill: theme.ink }, ...shapes];
      });
    },
    squareAt(picture, [x, y]) {
      let [nearest, found]: [number, Node?] = [Number.POSITIVE_INFINITY];
      for (const [pane, { plot, points }] of plotsOf(picture).entries()) {
        const { turn } = shownIn(picture.frame, pane);
        for (const [node, point] of points) {
          const away = Math.hypot(point[0] - x, point[1] - y);
          if (
            away < Math.min(nearest, Math.max(REACH, plot.nodeWidth * 0.6)) &&
            isShown(node, turn)
          ) {
            nearest = away;
            found = node;
          }
        }
      }
      return found?.square;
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
