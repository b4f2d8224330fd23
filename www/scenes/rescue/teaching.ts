import { SIDES } from "../../engine/squares.js";
import type { Guess, Line, SceneTeaching, Teaching } from "../../story/teaching.js";
import { grouped, type Phrase } from "../../words/phrase.js";
import { teachingWords } from "./teaching-words.js";

const teach: SceneTeaching["teach"] = ({ language, setup }, { outcome, search }): Teaching => {
  const say = teachingWords[language];
  const { lines, sides } = say;
  const view = setup.exact ? "exact" : "first";

  const bySquare: Line[] = [
    [0, lines.queues],
    [0, lines.ticks],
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
    [0, lines.ticks],
    [1, lines.kingMoves, { does: "grow", side: 0 }],
    [1, lines.knightMoves, { does: "grow", side: 1 }],
    stop,
    [1, lines.never],
  ];

  function wrong({ place, count: tick, report }: Guess): Phrase {
    for (const [side, { first, even, odd }] of report.arrivals.entries()) {
      const piece = sides[side] ?? "";
      if (first === undefined) return say.unreachable(place, piece);
      if (first > tick) return say.tooFar(place, piece, first);
      if (((tick % 2 ? odd : even) ?? Infinity) > tick)
        return side ? say.knightColour(place, tick) : say.outOfStep(place, piece, tick);
    }
    // Two that start together have met, even if neither can move.
    const stuck =
      outcome.moves === undefined || SIDES.some((side) => !search.reachable(side, 1).length);
    return stuck ? say.stuck : say.sooner(place, tick);
  }

  return {
    ...say,
    took: (square, side, tick, fresh) => say.took(`{${side} ${square}}`, sides[side], tick, fresh),
    queued: ({ squares, distance, fresh }, newest) =>
      say.queued(squares, distance) +
      (newest && fresh < squares && !setup.exact ? say.fresh(fresh) : ""),
    queueNote: say.queueNotes[view],
    goesNext: (side) => say.goesNext(sides[side]),
    chart: { title: say.charts[view], layer: say.counter },
    listing(by, mistake) {
      if (mistake) return byLayer([1, lines.touch, { faulty: true }]);
      return by === "square" ? bySquare : byLayer([1, lines.share]);
    },
    // The same numbers as the sentence and the chart.
    grown: ({ fresh, standing }) => (setup.exact ? grouped(standing) : `+${grouped(fresh)}`),
    movers: ["king", "knight"],
    layer: {
      ask: (side, tick) => (setup.exact ? say.askExact : say.ask)(sides[side], tick),
      wrongColour: say.wrongColour,
      swap: say.swap,
    },
    meeting: { ...say.meeting, right: ({ place, count }) => say.met(place, count), wrong },
  };
};

const teaching: SceneTeaching = {
  mistakes: {
    touch: {
      needs: {},
      counterexample: { board: "6x3", king: "f2", knight: "a1", walls: "d3 c2-e2" },
    },
  },
  teach,
};

export default teaching;
