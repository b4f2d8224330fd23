// The value of `marks`, as `docs/formats.md` specifies it.

import type { Layout } from "../board/axes.js";
import { type Graph, nodeNamed, QUOTED } from "../board/graph.js";
import { squareCode } from "../board/names.js";
import { isOnBoard, sameSquare } from "../board/squares.js";
import { MAX_COORDINATE } from "../generated/limits.js";
import type { Square } from "../types.js";
import { quoted, Refusal } from "./refusal.js";
import { parseSquare, type Syntax, tidy } from "./syntax.js";

const MOST_MARKS = 1000;
const MOST_LINKS = 5000;
const TONES = ["king", "knight", "meeting", "ink"] as const;
/** A dash after a square stands between a box's corners. Any other is a minus sign. */
const BETWEEN_CORNERS = /(?<=[\d)\]]) ?- ?/;
export const EVERY_STEP: [number, number] = [0, Number.POSITIVE_INFINITY];

/** One of an author's marks. */
export interface Annotation {
  shape: "ring" | "arrow" | "box";
  squares: Square[];
  tone: (typeof TONES)[number];
  label: string;
  /** The first and the last step on which it shows. */
  steps: [number, number];
}

type Cause = "shape" | "colour" | "steps" | "still" | "offBoard" | "noNode";

export function fitsOn(layout: Layout | undefined, { squares }: Annotation): boolean {
  const isNearEnough = ([x, y]: Square) => Math.max(Math.abs(x), Math.abs(y)) <= MAX_COORDINATE;
  return squares.every((square) => (layout ? isOnBoard(layout, square) : isNearEnough(square)));
}

function parseSteps(text: string | undefined): Annotation["steps"] | undefined {
  if (text === undefined) return EVERY_STEP;
  const [, first, dash, last] = /^ ?(\d{1,9}) ?(-)? ?(\d{1,9})?$/.exec(text) ?? [];
  if (!first || (last && (!dash || Number(last) < Number(first)))) return undefined;
  return [Number(first), dash ? Number(last ?? Number.POSITIVE_INFINITY) : Number(first)];
}

const GRAPH_TERMS = new RegExp(`(?:${QUOTED}|[^;=])+(?:=[^;]*)?`, "g");
const GRAPH_MARK = new RegExp(`^(\\w+\\s*:)?((?:${QUOTED}|[^=@])*)(.*)$`, "s");
const NAMES = new RegExp(`${QUOTED}|[^\\s>\u2192-][^>\u2192-]*`, "g");

/** A mark on a graph with each name as its square, unless one is no node's. */
function withSquares(text: string, graph: Graph): string | undefined {
  const [, colour = "", drawn = "", rest = ""] = GRAPH_MARK.exec(text) ?? [];
  const paired = drawn.replace(NAMES, (name) => `${nodeNamed(graph, name)},0`);
  const isKnown = drawn.match(NAMES)?.every((name) => nodeNamed(graph, name) >= 0);
  return isKnown ? colour + paired + rest : undefined;
}

/** A mark, or why the text is none. Its label is everything after the first `=`, as it was typed. */
function parseMark(term: string, layout: Layout | undefined): Annotation | Cause {
  const text = layout?.graph ? withSquares(term, layout.graph) : term;
  if (text === undefined) return "noNode";
  const [head = "", ...labelParts] = text.split("=");
  const [coloured = "", when, ...moreSteps] = tidy(head).split("@");
  const [drawn = "", colour = "ink", ...moreColours] = coloured.split(":").reverse();
  const tone = TONES.find((known) => known === colour.trim());
  if (!tone || moreColours.length) return "colour";
  const steps = parseSteps(when);
  if (!steps || moreSteps.length) return "steps";

  const chain = drawn.split(/-?>|\u2192/);
  const isArrow = chain.length > 1;
  const names = isArrow ? chain : drawn.split(BETWEEN_CORNERS);
  const squares = names.map((name) => parseSquare(name, layout));
  if (!squares.every((square) => !!square) || (!isArrow && names.length > 2)) return "shape";
  if (isArrow && squares.some((square, index) => sameSquare(square, squares[index + 1])))
    return "still";

  const shape = isArrow ? "arrow" : names.length > 1 ? "box" : "ring";
  const label = labelParts.join("=").replace(/\s+/g, " ").trim();
  const mark: Annotation = { shape, squares, tone, steps, label };
  return fitsOn(layout, mark) ? mark : "offBoard";
}

function writeSteps([first, last]: Annotation["steps"]): string {
  if (last === first) return `@${first}`;
  if (Number.isFinite(last)) return `@${first}-${last}`;
  return first ? `@${first}-` : "";
}

function writeMark(mark: Annotation, layout: Layout | undefined): string {
  const codes = mark.squares.map((square) => squareCode(square, layout));
  const colour = mark.tone === "ink" ? "" : `${mark.tone}:`;
  const label = mark.label && `=${mark.label}`;
  return colour + codes.join(mark.shape === "box" ? "-" : ">") + writeSteps(mark.steps) + label;
}

export const marks: Syntax<Annotation[]> = {
  read(text, { layout }) {
    const terms = (layout?.graph ? (text.match(GRAPH_TERMS) ?? []) : text.split(";"))
      .map((term) => term.trim())
      .filter(Boolean);
    if (terms.length > MOST_MARKS) throw new Refusal((say) => say.marks.tooMany(MOST_MARKS));
    const links = text.replace(/=[^;]*/g, "").split(/[>\u2192]/, MOST_LINKS + 2).length - 1;
    if (links > MOST_LINKS) throw new Refusal((say) => say.marks.tooLong(MOST_LINKS));
    return terms.map((term, index) => {
      const mark = parseMark(term, layout);
      if (typeof mark !== "string") return mark;
      throw new Refusal((say) => say.marks.refused(index + 1, quoted(term), say.marks[mark]));
    });
  },
  write: (list, layout) => list.map((mark) => writeMark(mark, layout)).join("; ") || undefined,
};
