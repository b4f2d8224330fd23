// The values of `edges` and `positions`, as `docs/graphs.md` specifies them.

import { type Graph, type Link, nameCode, QUOTED, unquoted } from "../board/graph.js";
import { MAX_WEIGHT } from "../generated/limits.js";
import type { Square } from "../types.js";
import { quoted, Refusal, refuseValue } from "./refusal.js";
import { parseNode, type Syntax, termsOf, tidy } from "./syntax.js";

const MOST_NODES = 300;
const MOST_LINKS = 5000;
const LONGEST_NAME = 100;

const NAME = `(\\s*${QUOTED}\\s*|[^-<>="\u2013\u2192]+)`;
const TERM = new RegExp(`^${NAME}(?:(-*>|\u2192|-+|\u2013|<-*>)${NAME}(?:=(.*))?)?$`);

/** The text is kept, so that what an author wrote is written back unchanged. */
export interface Edges extends Graph {
  text: string;
}

type Cause = "shape" | "negative" | "weight" | "long";

function parseWeight(text: string): number | Cause {
  const digits = tidy(text);
  if (/^- ?[\d.]+$/.test(digits)) return "negative";
  return /^\d+(\.0*)?$/.test(digits) && Number(digits) <= MAX_WEIGHT ? Number(digits) : "weight";
}

function checkSize(nodes: number, links: number): void {
  if (nodes > MOST_NODES) throw new Refusal((say) => say.edges.tooManyNodes(MOST_NODES));
  if (links > MOST_LINKS) throw new Refusal((say) => say.edges.tooManyEdges(MOST_LINKS));
}

function readEdges(text: string): Edges {
  const nodes = new Map<string, number>();
  const links: Link[] = [];
  for (const [index, term] of termsOf(text).entries()) {
    const refuse = (cause: Cause): never => {
      throw new Refusal(({ edges: say }) => say.refused(index + 1, quoted(term), say[cause]));
    };
    function nodeOf(code = ""): number {
      const name = unquoted(code);
      if (!name || /\p{Cc}/u.test(name)) refuse("shape");
      if ([...name].length > LONGEST_NAME) refuse("long");
      if (!nodes.has(name)) nodes.set(name, nodes.size);
      return nodes.get(name) as number;
    }
    const [, first, sign, second, written] = TERM.exec(term) ?? [];
    const from = nodeOf(first);
    if (sign) {
      const weight = written === undefined ? written : parseWeight(written);
      links.push({
        from,
        to: nodeOf(second),
        weight: typeof weight === "string" ? refuse(weight) : weight,
        oneWay: /^-*>|\u2192/.test(sign),
      });
    }
    checkSize(nodes.size, links.length);
  }
  if (!nodes.size) refuseValue("edges", text, ({ expected }) => expected.edges);
  return { text, names: [...nodes.keys()], links };
}

export const edges: Syntax<Edges> = { read: readEdges, write: ({ text }) => text };

/** A graph's terms. A node stands alone where it has no edge, or would be mentioned out of turn. */
export function termsFor({ names, links }: Graph, codeOf = nameCode): string[] {
  checkSize(names.length, links.length);
  const codes = names.map((name) => codeOf(name));
  const terms: string[] = [];
  let mentioned = 0;
  for (const { from, to, weight, oneWay } of links) {
    const fresh = [...new Set([from, to])].filter((node) => node >= mentioned);
    const end = Math.max(mentioned, from + 1, to + 1);
    const isInTurn = fresh.every((node, index) => node === end - fresh.length + index);
    terms.push(...codes.slice(mentioned, isInTurn ? end - fresh.length : end));
    mentioned = end;
    terms.push(
      `${codes[from]}${oneWay ? ">" : "-"}${codes[to]}${weight === undefined ? "" : `=${weight}`}`,
    );
  }
  return [...terms, ...codes.slice(mentioned)];
}

/** A node, and where it stands: in percent across the figure, and down it. */
export type Position = [node: Square, x: number, y: number];

const PERCENT = String.raw`\s*(\d+(?:\.\d+)?)\s*`;
const POSITION = new RegExp(`^(.+)=${PERCENT},${PERCENT}$`);

export const positions: Syntax<Position[]> = {
  read: (text, context) =>
    termsOf(text).map((term): Position => {
      const [, name = "", ...pair] = POSITION.exec(term) ?? [];
      const [x = Infinity, y = Infinity] = pair.map(Number);
      if (x > 100 || y > 100) refuseValue(context.name, term, ({ expected }) => expected.positions);
      return [parseNode(name, context), x, y];
    }),
  write: (list, layout) =>
    list
      .map(([[node], x, y]) => `${nameCode(layout?.graph?.names[node] ?? "")}=${x},${y}`)
      .join(";") || undefined,
};
