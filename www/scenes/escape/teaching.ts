// The escape's words and pseudocode for the teaching tools.

import { sameSquare } from "../../board/squares.js";
import type { Solved } from "../../engine/solved.js";
import type { Problem } from "../../settings/scenes.js";
import type { Setup } from "../../setup/setup.js";
import type { Guess, Line, Teaching } from "../../story/teaching.js";
import type { Square } from "../../types.js";
import type { Words } from "../../words/en/index.js";
import { grouped, type Phrase } from "../../words/phrase.js";

export function teach(
  { problem }: Setup<Problem<"escape">>,
  solved: Solved,
  words: Words,
): Teaching {
  const { outcome } = solved;
  const say = words.escape.teaching;
  const { lines, sides } = say;
  const [, fire, exits = []] = problem.placed;
  const { width = 0, height = 0 } = problem.layout ?? {};

  const loop = (start: string, body: Line[]): Line[] => [
    [0, start],
    [0, lines.eachMove],
    ...body,
    [1, lines.out],
    [1, lines.never],
  ];
  const bySquare = loop(lines.queues, [
    [1, lines.eachLayer],
    [2, lines.oldest, { does: "take" }],
    [2, lines.moves],
    [3, lines.skip, { does: "skip" }],
    [3, lines.enqueue, { does: "add" }],
  ]);
  const byLayer = loop(lines.starts, [
    [1, lines.fire, { does: "grow", side: 1 }],
    [1, lines.runner, { does: "grow", side: 0 }],
  ]);

  const isExit = ([x, y]: Square) =>
    exits.length
      ? exits.some((exit) => sameSquare(exit, [x, y]))
      : !x || !y || x === width - 1 || y === height - 1;

  function wrong({ square, name, meeting, report }: Guess): Phrase {
    const moves = report.arrivals[0]?.first;
    if (outcome.moves === undefined) return say.none;
    if (!isExit(square)) return say.noExit(name);
    return moves === undefined ? say.unreachable(name) : say.needs(name, moves, meeting);
  }

  return {
    ...say,
    movers: [problem.piece, problem.firePiece ?? problem.piece],
    opening: fire.length ? say.race : say.alone,
    took: (square, side, move, fresh) => say.took(`{${side} ${square}}`, sides[side], move, fresh),
    queued: ({ squares, distance }) => say.queued(squares, distance),
    chart: { title: say.chart, layer: (depth) => words.counter.move(depth) },
    listing: (by) => (by === "square" ? bySquare : byLayer),
    grown: ({ fresh }) => `+${grouped(fresh)}`,
    layer: { ...say, swap: fire.length ? say.swap : undefined },
    meeting: { ...say.meeting, right: ({ name, count }) => say.out(name, count), wrong },
  };
}
