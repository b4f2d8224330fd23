// `view="tree"`: each board's squares again, with a row for each layer.

import type { Size } from "../../engine/squares.js";
import { axisMargins } from "../../picture/axes.js";
import { fontOf } from "../../picture/frame.js";
import type { Annex, Picture } from "../../picture/picture.js";
import type { Shape } from "../../picture/shapes.js";
import { type Box, clamp, type Point, type Viewport } from "../../picture/viewport.js";
import type { Story } from "../../story/story.js";
import { squareCode } from "../../words/names.js";
import { counted, grouped, type Language } from "../../words/phrase.js";
import type { Classroom } from "../classroom.js";
import { isShown, treeShapes } from "./drawing.js";
import { type Forest, forestOf, type Node, squaresReached } from "./forest.js";
import { Plot } from "./plot.js";
import styles from "./tree.css";

const MOST_SQUARES = 400;
/** In less than this, the tree goes under the board. */
const NARROWEST_PAIR = 528;
const GAP = 16;
const FLIGHT_SECONDS = 0.8;
/** How far from a node a finger may land. */
const REACH = 18;

const en = {
  board: "The board",
  tree: "The same squares, as a tree",
  tooMany: (count: number) =>
    `view="tree" shows at most ${MOST_SQUARES} reached squares, and this search reaches ${grouped(count)}`,
  described: (sizes: number[]) =>
    `The tree has ${counted(sizes.length, "row")}${sizes.length > 12 ? "" : `, of ${sizes.join(", ")} ${`${sizes}` === "1" ? "square" : "squares"}`}.`,
};

const WORDS: Record<Language, typeof en> = {
  en,
  zh: {
    board: "棋盘",
    tree: "同样的格子，画成一棵树",
    tooMany: (count) =>
      `view="tree" 最多显示 ${MOST_SQUARES} 个到达过的格子，而这次搜索到达了 ${grouped(count)} 个`,
    described: (sizes) =>
      `这棵树有 ${grouped(sizes.length)} 行${sizes.length > 12 ? "" : `，各有 ${sizes.join("、")} 格`}。`,
  },
};

export function withTree({ logs, size: board, setup, language }: Classroom, story: Story): Story {
  const [say, { panes, tones }] = [WORDS[language], story];
  const turnAt = (pane: number, step: number) => logs.shownBy(panes[pane]?.marks(step, 1) ?? []);
  const forests = panes.map((_, pane) => {
    const { traced } = turnAt(pane, 0);
    const reached = squaresReached(traced);
    if (reached > MOST_SQUARES) throw new Error(say.tooMany(reached));
    return forestOf(traced, board.width, setup.mistake === "late-mark");
  });
  const name = (square: Node["square"]) => squareCode(square, board);
  const signs = Math.max(
    ...forests.flatMap(({ rows }) => rows.flat().map(({ square }) => name(square).length)),
  );

  /** The boards' room, and each tree's box. */
  function divide({ size: { width, height }, theme, subject }: Picture): {
    room: Size;
    boxes: Box[];
  } {
    const [margins, heading] = [axisMargins(subject, theme), theme.fontSize * 1.7];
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

  const annex: Annex = {
    room: (picture) => divide(picture).room,
    shapes(picture, _, views, pointed) {
      const { theme, step, blend } = picture;
      return plotsOf(picture).flatMap(({ plot, points }, pane): Shape[] => {
        const marks = picture.subject.panes[pane]?.marks(step, 1) ?? [];
        const [{ turn }, { box }] = [turnAt(pane, step), plot];
        const before = blend < 1 && step ? turnAt(pane, step - 1).turn : turn;
        // Empty rows would tell a student how deep the search goes.
        const rows = story.pick ? rowSizes(pane, turn).length : plot.forest.rows.length;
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
        const { turn } = turnAt(pane, picture.step);
        for (const [node, point] of points) {
          const away = Math.hypot(point[0] - x, point[1] - y);
          if (
            away < Math.min(nearest, Math.max(REACH, plot.nodeWidth * 0.6)) &&
            isShown(node, turn)
          )
            [nearest, found] = [away, node];
        }
      }
      return found?.square;
    },
  };

  return {
    ...story,
    annex,
    panes: panes.map((pane) => ({ title: () => say.board, ...pane })),
    glide: (step) => (step <= story.answer || story.pick ? FLIGHT_SECONDS : undefined),
    described: (step) =>
      panes.map((_, pane) => say.described(rowSizes(pane, turnAt(pane, step).turn))).join(" "),
    styles: (story.styles ?? "") + styles,
  };
}
