// The user's own search as a story: its starts, one step for each take, and then how it ended.

import { inert } from "../../../board/names.js";
import { listedRoute } from "../../../board/squares.js";
import type { Teller } from "../../../figure/teller.js";
import { fixtures, type Mark, type Pane } from "../../../picture/marks.js";
import type { Frame } from "../../../story/frame.js";
import type { Inspection, Story } from "../../../story/story.js";
import type { Square } from "../../../types.js";
import type { CheckerWords } from "../../../words/en/checker.js";
import type { Agreement } from "../../../words/en/run.js";
import { Boards } from "./boards.js";
import type { Played } from "./played.js";
import { OwnQueue } from "./queue.js";
import { RightSearch } from "./right.js";
import { Rows } from "./rows.js";
import type { Scenery } from "./scenery.js";

const SLOWEST_TURN_SECONDS = 0.6;
/** However many turns there are, playing them takes about this long at most. */
const LONGEST_PLAY_SECONDS = 14;

/** What the story needs of the page. */
export interface Audience {
  readonly words: CheckerWords;
  /** Whether the right search plays alongside. */
  readonly alongside: boolean;
  /** The figure's width in pixels. */
  room(): number;
  /** `redraw` shows a change of `alongside`. */
  began(redraw: () => void, agreement: Agreement | undefined): void;
}

function sentenceOf(played: Played, step: number, words: CheckerWords): string {
  const { summary, name, turns } = played;
  const say = words.run;
  if (step > turns) {
    const reached = summary.reachedIn;
    const target = summary.target === undefined ? undefined : name(summary.target);
    return words.joined([
      say.ended(summary.takes, summary.adds),
      target && say.target(target, reached),
    ]);
  }
  const { node, distance, added } = played.review.turn(step);
  const names = added.length > 3 ? [] : added.map(name);
  if (node === undefined) return say.begins(added.length, names);
  return say.takes(name(node), distance, added.length, names);
}

function inspect(
  played: Played,
  scenery: Scenery,
  square: Square,
  words: CheckerWords,
): Inspection {
  const entries = scenery.entriesAt(square);
  const entry = played.nearest(entries);
  const say = words.run.square;
  if (entry === undefined) return { facts: scenery.layout.graph ? [] : [say.never], routes: [] };
  const { added, taken } = played.entries;
  const takenOn = taken[entry] ?? Infinity;
  const facts = [
    say.moves(played.movesOf(entry)),
    say.added(added[entry] ?? 0),
    takenOn <= played.turns ? say.taken(takenOn) : say.neverTaken,
  ];
  if (entries.length > 1) facts.push(say.times(entries.length));
  // Most of a way through rows is out of view, and their lines show the rest.
  const way = scenery.layout.graph ? [] : scenery.squaresOf(played.wayTo(entry));
  return { facts, routes: [listedRoute(way)] };
}

/** The figure's own story must be a flood of the same board, if the search is comparable. */
export function tellerOf(played: Played, audience: Audience): Teller {
  return (own, player, handles): Story => {
    const { turns, summary } = played;
    const { board, comparable } = summary;
    const opening = own.frame(0, 1);
    const targets = (board?.targets ?? []).map(
      (square, index): Mark => ({
        kind: "piece",
        role: 1,
        index,
        side: 1,
        glyph: "target",
        square,
      }),
    );
    const { piece = "four" } = played;
    const starts = fixtures(opening.panes[0]?.marks ?? []).map((mark) =>
      piece === "four" ? mark : { ...mark, glyph: piece },
    );
    const pieces = [...starts, ...targets];
    const scenery = board ? new Boards(played, board, pieces) : new Rows(played, audience.room());
    const [flood] = own.searches;
    const right = comparable && flood ? new RightSearch(flood, handles) : undefined;
    audience.began(() => player.refresh(), right?.agreement(played));
    const queue = new OwnQueue(played, () => player.refresh());
    const seconds = Math.min(SLOWEST_TURN_SECONDS, LONGEST_PLAY_SECONDS / turns);

    function panesAt(step: number, blend: number): Pane[] {
      const panes = scenery.panes(step, blend, queue.pointed);
      const { titles } = audience.words.run;
      for (const pane of panes) pane.title &&= titles.sheet(pane.title);
      if (!right || !audience.alongside) return panes;
      const marks = [...right.marks(step > turns ? undefined : step), ...pieces];
      return [
        ...panes.map((pane) => ({ ...pane, title: titles.yours })),
        { marks, title: titles.right },
      ];
    }

    function frame(step: number, blend: number): Frame {
      const { words } = audience;
      const turn = Math.min(step, turns);
      const panels = [queue.panel(turn, words)];
      return {
        board: scenery.layout,
        tones: ["knight", "king"],
        numbers: "distance",
        lifted: !board,
        panes: panesAt(step, blend),
        key: [
          { swatch: "knight", label: words.run.key.waiting },
          { label: words.run.key[board ? "numbers" : "rows"] },
        ],
        sentence: inert(sentenceOf(played, step, words)),
        progress: { unit: "square", at: turn, of: turns },
        counter: words.run.counter(turn, turns),
        description: [],
        panels,
      };
    }

    const moves = summary.reachedIn;
    return {
      outcome: { ...own.outcome, ...(moves !== undefined && { status: "found", moves }) },
      steps: turns + 1,
      answer: turns + 1,
      searches: own.searches,
      frame,
      seconds: (step) => (step ? seconds : SLOWEST_TURN_SECONDS),
      glide: (step) => (step > turns ? 1.2 : undefined),
      inspect: (square) => inspect(played, scenery, square, audience.words),
    };
  };
}
