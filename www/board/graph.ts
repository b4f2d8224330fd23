// A graph is searched and taught as a board of one row: node i is the square [i, 0].

import type { Square } from "../types.js";

export interface Link {
  from: number;
  to: number;
  /** Absent where none was written. It then costs 1. */
  weight?: number | undefined;
  oneWay: boolean;
}

export interface Graph {
  /** In order of first mention. */
  names: string[];
  links: Link[];
}

export const squareOfNode = (node: number): Square => [node, 0];

export const isWeighted = (graph: Graph | undefined): boolean =>
  !!graph?.links.some(({ weight }) => weight !== undefined);

/** Each way that a link can be followed, in the order that they are tried. */
export const movesOf = ({ links }: Graph): Link[] =>
  links.flatMap((link) => (link.oneWay ? link : [link, { ...link, from: link.to, to: link.from }]));

/** Whether every move can be taken back. */
export function isReversible(graph: Graph): boolean {
  const moves = movesOf(graph);
  const known = new Set(moves.map(({ from, to }) => `${from} ${to}`));
  return moves.every(({ from, to }) => known.has(`${to} ${from}`));
}

/** A name in quotes, as a pattern's source. */
export const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;

export const inQuotes = (name: string): string => `"${name.replace(/["\\]/g, "\\$&")}"`;

/** As an attribute takes it. */
export const nameCode = (name: string): string =>
  /[-;<>=:@"\u2013\u2192\uff1b]/.test(name) ? inQuotes(name) : name;

/** A name from its code. */
export function unquoted(code: string): string {
  const text = code.replace(/\s+/g, " ").trim();
  return /^".*"$/.test(text)
    ? text
        .slice(1, -1)
        .replace(/\\(["\\])/g, "$1")
        .trim()
    : text;
}

/** The node with a name, or -1. Letter case and width count only where they tell two apart. */
export function nodeNamed({ names }: Graph, code: string): number {
  const exact = [code.trim(), unquoted(code)].map((name) => names.indexOf(name));
  const folded = (name: string) => name.normalize("NFKC").toLowerCase();
  const wanted = folded(unquoted(code));
  const [alike, another] = names.filter((name) => folded(name) === wanted);
  return exact.find((node) => node >= 0) ?? (another ? -1 : names.indexOf(alike ?? ""));
}
