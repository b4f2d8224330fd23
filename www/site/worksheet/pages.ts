// Worksheets and their key, laid out on pages as SVG.

import type { Size } from "../../board/squares.js";
import { flowing, key, muted, type Pen, text, words, wrap } from "../../export/lettering.js";
import { LIGHT } from "../../export/themes.js";
import { fontOf } from "../../picture/paint.js";
import type { Shape } from "../../picture/shapes.js";
import { svg, svgDevice } from "../../render/svg/document.js";
import type { Frame } from "../../story/frame.js";
import type { PageWords } from "../../words/en/site.js";
import type { Language } from "../../words/phrase.js";

/** It fits both A4 and US Letter, inside a printer's margins. */
const PAGE: Size = { width: 720, height: 930 };
const MARGIN = 20;
const LINE = 19;
const FOOT = 20;
const HEAD = 34;
/** The least that a square needs, to be written in and to be read. */
const WRITABLE = 34;
const READABLE = 26;
const KEY_GRIDS = [
  [3, 3],
  [2, 3],
  [2, 2],
  [1, 3],
  [1, 2],
  [1, 1],
] as const;
const AXES_ROOM = 26;
const MOST_TASK_LINES = 12;

export const PAPER = { ...LIGHT, ground: 0xffffff, paper: 0xffffff };
const PEN: Pen = { device: svgDevice, theme: PAPER };

export interface Drawn {
  shapes: Shape[];
  size: Size;
  legend: Shape[];
}

/** What all the pages of a set share. */
export interface Plan {
  say: PageWords["worksheet"];
  language: Language;
  board: Size;
  task: string;
  blank: string | undefined;
  route: string | undefined;
  seed: number;
}

const placed = (x: number, y: number, shapes: Shape[]): Shape => ({
  kind: "group",
  transform: [x, y, 1],
  shapes,
});
const written = (
  content: string,
  size: number,
  x: number,
  y: number,
  weight = 400,
  fill = PAPER.ink,
): Shape[] => text(PEN, content, size, fill, weight).at(x, y);
const rule = (left: number, top: number, width: number): Shape => ({
  kind: "rect",
  left,
  top,
  width,
  height: 0.7,
  fill: muted(PEN),
});
const cellIn = ({ width, height }: Size, board: Size): number =>
  Math.min((width - AXES_ROOM) / board.width, (height - AXES_ROOM) / board.height);

/** Whether squares have the size that is wanted, or nearly all that a whole page could give them. */
const isLargeEnough = (room: Size, whole: Size, board: Size, wanted: number): boolean =>
  cellIn(room, board) >= Math.min(wanted, cellIn(whole, board) * 0.8);

const inGroups = <Item>(items: Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, group) =>
    items.slice(group * size, (group + 1) * size),
  );

/** One card a student, and two to a page where their squares stay large enough. */
export function sheetLayout({ say, board, task, blank, seed }: Plan) {
  const width = PAGE.width - 2 * MARGIN;
  const lines = wrap(words(PEN, [{ text: task }], 13.5), width).slice(0, MOST_TASK_LINES);
  const top = MARGIN + HEAD + lines.length * LINE + 6;
  const roomOf = (cards: number): Size => ({
    width,
    height: PAGE.height / cards - top - FOOT - MARGIN,
  });
  const cards = isLargeEnough(roomOf(2), roomOf(1), board, WRITABLE) ? 2 : 1;
  const height = PAGE.height / cards;

  function card({ shapes, size }: Drawn, number: number): Shape[] {
    const baseline = MARGIN + 16;
    const foot = top + size.height + 24;
    const label = (content: string, x: number, y: number, end: number) => {
      const from = x + text(PEN, content, 14, 0).width + 8;
      return [...written(content, 14, x, y), rule(from, y + 2, end - from)];
    };
    return [
      ...written(say.variant(number), 18, MARGIN, baseline, 650),
      ...label(say.name, PAGE.width * 0.5, baseline, PAGE.width - MARGIN),
      ...lines.flatMap((line, index) =>
        flowing(line).at(MARGIN, MARGIN + HEAD + 10 + index * LINE),
      ),
      placed((PAGE.width - size.width) / 2, top, shapes),
      ...(blank ? label(blank, MARGIN, foot, MARGIN + 150) : []),
      {
        kind: "text",
        text: say.set(seed),
        x: PAGE.width - MARGIN,
        y: foot,
        align: "right",
        font: fontOf(PAPER, 10),
        fill: muted(PEN),
      },
    ];
  }

  const cut: Shape = {
    kind: "path",
    path: [
      ["move", 0, height],
      ["line", PAGE.width, height],
    ],
    stroke: muted(PEN),
    lineWidth: 0.7,
    dash: [4, 6],
  };
  return {
    room: roomOf(cards),
    pages: (boards: Drawn[]): Shape[][] =>
      inGroups(boards, cards).map((group, page) => [
        ...group.map((drawn, index) =>
          placed(0, index * height, card(drawn, page * cards + index + 1)),
        ),
        ...(cards > 1 ? [cut] : []),
      ]),
  };
}

/** What the colours mean, on one line. */
export function legendOf(frame: Frame): Shape[] {
  const entries = key(PEN, { ...frame, key: frame.key.filter(({ swatch }) => swatch) });
  return wrap(entries, PAGE.width - 2 * MARGIN)[0]?.at(0, 0) ?? [];
}

/** As many answers to a page as can be read. */
export function keyLayout({ say, board, route, seed }: Plan) {
  const top = MARGIN + HEAD + LINE;
  const slotOf = ([columns, rows]: readonly [number, number]): Size => ({
    width: (PAGE.width - 2 * MARGIN) / columns,
    height: (PAGE.height - top - MARGIN) / rows,
  });
  const roomOf = ({ width, height }: Size): Size => ({ width: width - 10, height: height - HEAD });
  const fits = (each: readonly [number, number]) =>
    isLargeEnough(roomOf(slotOf(each)), roomOf(slotOf([1, 1])), board, READABLE);
  const grid = KEY_GRIDS.find(fits) ?? ([1, 1] as const);
  const [columns, rows] = grid;
  const slot = slotOf(grid);
  return {
    room: roomOf(slot),
    pages: (answers: (Drawn & { answer: string })[]): Shape[][] =>
      inGroups(answers, columns * rows).map((group, page) => [
        ...written(say.key, 18, MARGIN, MARGIN + 16, 650),
        ...written(
          [say.set(seed), route].filter(Boolean).join(" · "),
          11,
          MARGIN + 60,
          MARGIN + 16,
          400,
          muted(PEN),
        ),
        placed(MARGIN, MARGIN + HEAD + 4, group[0]?.legend ?? []),
        ...group.map(({ shapes, answer }, index) =>
          placed(
            MARGIN + (index % columns) * slot.width,
            top + Math.floor(index / columns) * slot.height,
            [
              ...written(
                [say.variant(page * columns * rows + index + 1), answer]
                  .filter(Boolean)
                  .join(" · "),
                13,
                0,
                14,
                650,
              ),
              placed(0, 20, shapes),
            ],
          ),
        ),
      ]),
  };
}

/** Some pages, one under the other. */
export function svgOf(pages: Shape[][], title: string, { task, language }: Plan): string {
  const size = { width: PAGE.width, height: PAGE.height * pages.length };
  const shapes: Shape[] = [
    { kind: "rect", left: 0, top: 0, ...size, fill: PAPER.ground },
    ...pages.map((page, index) => placed(0, index * PAGE.height, page)),
  ];
  return svg([{ shapes }], { ...size, title, description: task, language });
}
