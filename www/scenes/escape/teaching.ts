import { sameSquare } from "../../engine/squares.js";
import type { Guess, Line, SceneTeaching, Teaching } from "../../story/teaching.js";
import type { Square } from "../../types.js";
import { grouped, type Phrase } from "../../words/phrase.js";
import { teachingWords } from "./teaching-words.js";

const teach: SceneTeaching["teach"] = ({ language, setup, reader }, { outcome }): Teaching => {
  const say = teachingWords[language];
  const { lines, sides } = say;
  const [, fire, exits = []] = setup.placed;
  const { width = 0, height = 0 } = setup.size ?? {};

  const loop = (start: string, body: Line[]): Line[] => [
    [0, start],
    [0, lines.ticks],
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

  function wrong({ square, place, meeting, report }: Guess): Phrase {
    const moves = report.arrivals[0]?.first;
    if (outcome.moves === undefined) return say.none;
    if (!isExit(square)) return say.noExit(place);
    return moves === undefined ? say.unreachable(place) : say.needs(place, moves, meeting);
  }

  return {
    ...say,
    movers: [reader.piece(), reader.named("fire-piece") ?? reader.piece()],
    opening: fire.length ? say.race : say.alone,
    took: (square, side, tick, fresh) => say.took(`{${side} ${square}}`, sides[side], tick, fresh),
    queued: ({ squares, distance }) => say.queued(squares, distance),
    chart: { title: say.chart, layer: say.counter },
    listing: (by) => (by === "square" ? bySquare : byLayer),
    grown: ({ fresh }) => `+${grouped(fresh)}`,
    layer: { ...say, swap: fire.length ? say.swap : undefined },
    meeting: { ...say.meeting, right: ({ place, count }) => say.out(place, count), wrong },
  };
};

const teaching: SceneTeaching = { mistakes: {}, teach };

export default teaching;
