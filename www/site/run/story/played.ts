// One search of the user's, as plain lists that a story can look things up in.

import type { Entries, Finding, Review, ReviewSummary } from "../../../generated/review/engine.js";

export class Played {
  readonly summary: ReviewSummary;
  readonly entries: Entries;
  readonly findings: Finding[];
  readonly turns: number;
  /** The entry that each turn takes. */
  readonly #taken: Int32Array;
  /** Each node's entries, by their places. */
  readonly #entriesOf = new Map<number, number[]>();

  constructor(readonly review: Review) {
    this.summary = review.summary();
    this.entries = review.entries();
    this.findings = review.findings();
    this.turns = review.turns();
    this.#taken = new Int32Array(this.turns + 1).fill(-1);
    const { indices, taken } = this.entries;
    for (const [entry, node] of indices.entries()) {
      this.#taken[taken[entry] ?? -1] = entry;
      const known = this.#entriesOf.get(node);
      if (known) known.push(entry);
      else this.#entriesOf.set(node, [entry]);
    }
  }

  readonly name = (node: number): string => this.review.name(node);

  /** The usual piece that has just these moves, if one has. */
  get piece(): "four" | "king" | "knight" | undefined {
    const lengths = (this.summary.board?.moves ?? []).map(([x, y]) => x * x + y * y).sort();
    return ({ "1111": "four", "11112222": "king", "55555555": "knight" } as const)[
      lengths.join("")
    ];
  }

  takenOn(turn: number): number | undefined {
    const entry = this.#taken[turn] ?? -1;
    return entry < 0 ? undefined : entry;
  }

  get nodes(): Iterable<number> {
    return this.#entriesOf.keys();
  }

  entriesOf(node: number): number[] {
    return this.#entriesOf.get(node) ?? [];
  }

  movesOf(entry: number): number {
    return this.entries.moves[entry] ?? 0;
  }

  /** The first of those with the fewest moves. */
  nearest(entries: number[]): number | undefined {
    const nearer = (best: number, entry: number) =>
      this.movesOf(entry) < this.movesOf(best) ? entry : best;
    return entries.length ? entries.reduce(nearer) : undefined;
  }

  /** The entries from a start to this one. */
  wayTo(entry: number | undefined): number[] {
    if (entry === undefined) return [];
    const way = [entry];
    for (let left = this.movesOf(entry); left > 0; left--)
      way.push(this.entries.parents[way.at(-1) as number] as number);
    return way.reverse();
  }

  /** The way by which it reached its target. On a board, that may be on any sheet. */
  get route(): number[] {
    const { target, reachedIn, board } = this.summary;
    const area = board ? board.width * board.height : 0;
    const nodes = board?.sheets.map((_, sheet) => sheet * area + (target ?? 0)) ?? [target ?? 0];
    const entries = nodes.flatMap((node) => this.entriesOf(node));
    const end = entries.find((entry) => this.movesOf(entry) === reachedIn);
    return reachedIn === undefined ? [] : this.wayTo(end ?? this.takenOn(this.turns));
  }

  /** Whether it stopped on seeing its target, so that the route's last move has no entry. */
  get stopsShort(): boolean {
    return this.route.length === this.summary.reachedIn;
  }
}
