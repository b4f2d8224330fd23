// The rescue's words and pseudocode for the teaching tools.

import { SIDES } from "../../board/squares.js";
import type { Solved } from "../../engine/solved.js";
import type { Problem } from "../../settings/scenes.js";
import type { Setup } from "../../setup/setup.js";
import type { Guess, Line, Teaching } from "../../story/teaching.js";
import type { Words } from "../../words/en/index.js";
import { grouped, type Phrase } from "../../words/phrase.js";

export function teach(
  { display }: Setup<Problem<"rescue">>,
  solved: Solved,
  words: Words,
): Teaching {
  const { outcome, search } = solved;
  const exact = display.view === "exact";
  const say = words.rescue.teaching;
  const { lines, sides } = say;
  const view = exact ? "exact" : "first";

  const bySquare: Line[] = [
    [0, lines.queues],
    [0, lines.eachMove],
    [1, lines.eachLayer],
    [2, lines.oldest, { does: "take" }],
    [2, lines.pairs],
    [3, lines.skip, { does: "skip" }],
    [3, lines.enqueue, { does: "add" }],
    [1, lines.coincide],
    [1, lines.never],
  ];
  const byLayer = (stop: Line): Line[] => [
    [0, lines.starts],
    [0, lines.eachMove],
    [1, lines.kingMoves, { does: "grow", side: 0 }],
    [1, lines.knightMoves, { does: "grow", side: 1 }],
    stop,
    [1, lines.never],
  ];

  function wrong({ name, count, report }: Guess): Phrase {
    for (const [side, { first, even, odd }] of report.arrivals.entries()) {
      const piece = sides[side] ?? "";
      if (first === undefined) return say.unreachable(name, piece);
      if (first > count) return say.tooFar(name, piece, first);
      if (((count % 2 ? odd : even) ?? Infinity) > count)
        return side ? say.knightColour(name, count) : say.outOfStep(name, piece, count);
    }
    // Two that start together have met, even if neither can move.
    const stuck =
      outcome.moves === undefined || SIDES.some((side) => !search.reachable(side, 1).length);
    return stuck ? say.stuck : say.sooner(name, count);
  }

  return {
    ...say,
    took: (square, side, count, fresh) =>
      say.took(`{${side} ${square}}`, sides[side], count, fresh),
    queued: ({ squares, distance, fresh }, newest) =>
      say.queued(squares, distance) + (newest && fresh < squares && !exact ? say.fresh(fresh) : ""),
    queueNote: say.queueNotes[view],
    goesNext: (side) => say.goesNext(sides[side]),
    chart: { title: say.charts[view], layer: (depth) => words.counter.move(depth) },
    listing(by, mistake) {
      if (mistake) return byLayer([1, lines.touch, { faulty: true }]);
      return by === "square" ? bySquare : byLayer([1, lines.share]);
    },
    // The same numbers as the sentence and the chart.
    grown: ({ fresh, standing }) => (exact ? grouped(standing) : `+${grouped(fresh)}`),
    movers: ["king", "knight"],
    layer: {
      ask: (side, count) => (exact ? say.askExact : say.ask)(sides[side], count),
      wrongColour: say.wrongColour,
      swap: say.swap,
    },
    meeting: { ...say.meeting, right: ({ name, count }) => say.met(name, count), wrong },
  };
}
