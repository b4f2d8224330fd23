// States that are no squares, with one row for each layer. A state that is added twice hangs twice.
// Only so many rows are in view, and the rest of a long row is one node that counts them.

import type { Layout } from "../../../board/axes.js";
import { squareOfNode } from "../../../board/graph.js";
import { listedRoute } from "../../../board/squares.js";
import { widthOf } from "../../../picture/diagram/sizes.js";
import type { Mark, Pane } from "../../../picture/marks.js";
import type { Arrival, Diagram, Line } from "../../../picture/nodes.js";
import { clamp } from "../../../picture/viewport.js";
import { forestOf } from "../../../teach/diagram/forest.js";
import type { Square } from "../../../types.js";
import { grouped } from "../../../words/phrase.js";
import type { Played } from "./played.js";
import type { Scenery } from "./scenery.js";

const ROWS_IN_VIEW = 9;
/** In pixels, a name's size at which a row is counted as full. */
const FONT = 13.5;

/** A node of the picture: an entry, or all of its row that is not shown. */
interface Shown {
  /** An entry's place. Those for the rest of each row come after all entries. */
  key: number;
  row: number;
  parent: number;
  /** The first turn on which one of its entries was added, and the last on which one left. */
  added: number;
  left: number;
}

interface View {
  diagram: Diagram;
  shown: Shown[];
}

export class Rows implements Scenery {
  readonly layout: Layout;
  readonly #names: string[] = [];
  readonly #rows: number[][] = [];
  readonly #route: number[];
  /** The entries that must be shown, with the ways to them. */
  readonly #needed: Set<number>;
  readonly #longestRow: number;
  readonly #views = new Map<number, View>();

  /** `room` is the figure's width in pixels. */
  constructor(
    readonly played: Played,
    room: number,
  ) {
    const { moves, indices } = played.entries;
    for (const [entry, row] of moves.entries()) {
      this.#rows[row] ??= [];
      this.#rows[row].push(entry);
    }
    const width = moves.length + this.#rows.length;
    this.layout = { width, height: 1, graph: { names: this.#names, links: [] } };
    this.#route = played.route;
    const faulty = played.findings.flatMap(({ nodes, turn }) =>
      nodes.flatMap((node) => played.wayTo(this.#entryOf(node, turn))),
    );
    this.#needed = new Set([...this.#route, ...faulty]);
    const nameWidth = Math.min(widthOf(played.name(indices.at(-1) ?? 0)), 14) + 1.6;
    this.#longestRow = clamp(Math.floor((room - 60) / (nameWidth * FONT)), 4, 16);
  }

  /** The newest of a node's entries by a turn. */
  #entryOf(node: number, turn: number): number | undefined {
    const { added } = this.played.entries;
    return this.played.entriesOf(node).findLast((entry) => (added[entry] ?? 0) <= turn);
  }

  #restOf(row: number): number {
    return this.played.entries.moves.length + row;
  }

  /** Each node `above` gets one child before any gets a second, so that the tree stays even. */
  #fairly(entries: number[], above: Shown[]): number[] {
    const children = new Map(above.map(({ key }) => [key, 0]));
    const ranks = entries.map((entry) => {
      const parent = this.played.entries.parents[entry] ?? -1;
      const elder = children.get(parent);
      if (elder !== undefined) children.set(parent, elder + 1);
      return { entry, rank: elder ?? entries.length };
    });
    return ranks.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry);
  }

  #shownIn(row: number, above: Shown[]): Shown[] {
    const { played } = this;
    const { indices, parents, added, left } = played.entries;
    const all = this.#rows[row] ?? [];
    const needed = all.filter((entry) => this.#needed.has(entry));
    const room = all.length > this.#longestRow ? this.#longestRow - 1 : all.length;
    const kept = new Set(needed);
    for (const entry of this.#fairly(all, above)) if (kept.size < room) kept.add(entry);
    const shownAs = (key: number, entries: number[], name: string): Shown => {
      this.#names[key] = name;
      const [first = 0] = entries;
      const last = entries.reduce((most, entry) => Math.max(most, left[entry] ?? 0), 0);
      return { key, row, parent: parents[key] ?? -1, added: added[first] ?? 0, left: last };
    };
    const rest = all.filter((entry) => !kept.has(entry));
    const own = [...kept].sort((a, b) => a - b);
    return [
      ...own.map((entry) => shownAs(entry, [entry], played.name(indices[entry] ?? 0))),
      ...(rest.length ? [shownAs(this.#restOf(row), rest, `+${grouped(rest.length)}`)] : []),
    ];
  }

  #viewFrom(first: number): View {
    const count = Math.min(ROWS_IN_VIEW, this.#rows.length);
    const shown: Shown[] = [];
    for (let row = first; row < first + count; row++) shown.push(...this.#shownIn(row, shown));
    const placeOf = new Map(shown.map(({ key }, place) => [key, place]));
    // What has no parent in view hangs under the end of the row above.
    const above = shown.map(
      ({ parent, row }) => placeOf.get(parent) ?? shown.findLastIndex((it) => it.row === row - 1),
    );
    const rows = Uint32Array.from(shown, ({ row }) => row - first);
    const places = Uint32Array.from(shown.keys());
    const lane = { indices: places, moves: rows, costs: rows, parents: Uint32Array.from(above) };
    const branches = forestOf([{ ...lane, side: 0, keyOf: (place) => place }]).flat();
    const across = new Map(branches.map(({ key, x }) => [key, x]));
    const nodes = shown.map(({ key, row }, place) => ({
      square: squareOfNode(key),
      name: this.#names[key] ?? "",
      row: row - first,
      across: across.get(place) ?? 0,
    }));
    const lines = shown.flatMap(({ key, row }, to): Line[] =>
      row > first && key !== this.#restOf(row)
        ? [{ from: above[to] as number, to, heads: [], inTree: true }]
        : [],
    );
    const labels = Array.from({ length: count }, (_, row) => String(first + row));
    return { diagram: { nodes, lines, rows: labels }, shown };
  }

  /** One that has a row, and the row after it. */
  #viewOf(row: number): View {
    const last = Math.max(0, this.#rows.length - ROWS_IN_VIEW);
    const first = Math.min(row - (row % (ROWS_IN_VIEW - 1)), last);
    const view = this.#views.get(first) ?? this.#viewFrom(first);
    this.#views.set(first, view);
    return view;
  }

  entriesAt([key]: Square): number[] {
    return key < this.played.entries.moves.length ? [key] : [];
  }

  squaresOf(way: number[]): Square[] {
    return way.map(squareOfNode);
  }

  panes(step: number, grown: number, pointed: number | undefined): Pane[] {
    const { played } = this;
    const isOver = step > played.turns;
    const taken = played.takenOn(step);
    const focus = isOver ? (this.#route.at(-1) ?? played.takenOn(played.turns)) : taken;
    const row = played.movesOf(focus ?? 0);
    const { diagram, shown } = this.#viewOf(isOver ? Math.max(0, row - 1) : row);
    const lineTo = new Map(diagram.lines.map(({ from, to }) => [to, from]));
    const arrivals = shown.map(({ added, left }, place): Arrival | undefined => {
      const value = diagram.nodes[place]?.row ?? 0;
      const parents = [lineTo.get(place)];
      return added <= step ? { side: 0, value, waits: left > step, parents } : undefined;
    });
    const squareOf = (entry: number) =>
      squareOfNode(
        shown.some(({ key }) => key === entry) ? entry : this.#restOf(played.movesOf(entry)),
      );

    const marks: Mark[] = [];
    if (taken !== undefined) marks.push({ kind: "outline", square: squareOf(taken), bold: true });
    const queued = pointed === undefined ? undefined : this.#entryOf(pointed, step);
    if (queued !== undefined)
      marks.push({ kind: "ring", square: squareOf(queued), ink: "ink", grown: 1 });
    for (const { kind, turn, nodes } of played.findings) {
      const entry = this.#entryOf(nodes[0] ?? -1, turn);
      if (turn <= step && entry !== undefined && kind !== "answer")
        marks.push({ kind: "ring", square: squareOf(entry), ink: "alarm", grown: 1 });
    }
    const end = this.#route.at(-1);
    if (isOver && end !== undefined) {
      const inView = this.#route.filter((entry) => shown.some(({ key }) => key === entry));
      marks.push({ kind: "route", route: listedRoute(this.squaresOf(inView)), side: 0, grown });
      const value = this.#route.length - 1;
      if (value === played.summary.reachedIn)
        marks.push({ kind: "answer", square: squareOfNode(end), value, grown });
    }
    return [{ marks, searched: { diagram, arrivals } }];
  }
}
