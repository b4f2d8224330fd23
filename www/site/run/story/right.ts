// A right search of the same board, from the same starts and by the same moves.

import { squareAt } from "../../../board/squares.js";
import type { Handles } from "../../../engine/handles.js";
import { momentOf } from "../../../engine/moment.js";
import type { Solved } from "../../../engine/solved.js";
import type { Trace } from "../../../generated/engine.js";
import type { Mark } from "../../../picture/marks.js";
import type { Agreement } from "../../../words/en/run.js";
import type { Played } from "./played.js";

export class RightSearch {
  #trace: Trace | undefined;
  /** Its squares, as it takes them. */
  #order: Uint32Array | undefined;

  constructor(
    readonly solved: Solved,
    readonly handles: Handles,
  ) {}

  /** After as many turns as the user's has taken, or else at its end. */
  marks(turn: number | undefined): Mark[] {
    const { search, summary, width } = this.solved;
    this.#trace ??= this.handles.keep(search.trace());
    const trace = this.#trace;
    const turns = trace.turns();
    const moment = momentOf(trace, Math.min(turn ?? turns, turns), false);
    const marks: Mark[] = [{ kind: "squares", moment, depth: summary.rounds }];
    if (turn && turn <= turns) {
      this.#order ??= trace.entries(0).indices;
      const index = this.#order[turn - 1] ?? 0;
      marks.push({ kind: "outline", square: squareAt(index, width), bold: true });
    }
    return marks;
  }

  agreement(played: Played): Agreement {
    const { search, summary } = this.solved;
    const distances = new Map<number, number>();
    for (let layer = 0; layer < summary.rounds; layer++)
      for (const index of search.layer(0, layer)) distances.set(index, layer);
    const squares = [...played.nodes].map((node) => {
      const theirs = played.movesOf(played.nearest(played.entriesOf(node)) ?? 0);
      return { node, theirs, right: distances.get(node) };
    });
    const wrong = squares.filter(({ theirs, right }) => theirs !== right);
    const ranDry = !played.review.queue(played.turns).indices.length;
    const shared = squares.filter(({ right }) => right !== undefined).length;
    const isOver = ranDry && played.summary.reachedIn === undefined;
    const unreached = isOver ? distances.size - shared : 0;
    return { reached: squares.length, wrong: wrong.length, first: wrong[0], unreached };
  }
}
