// The path's words and pseudocode for the teaching tools.

import { isContrast } from "../../board/searches.js";
import type { Solved } from "../../engine/solved.js";
import type { Problem } from "../../settings/scenes.js";
import type { Setup } from "../../setup/setup.js";
import type { Guess, Line, Teaching } from "../../story/teaching.js";
import type { Words } from "../../words/en/index.js";
import { grouped, type Phrase } from "../../words/phrase.js";
import { endsOf } from "./ends.js";

export function teach(
  { problem }: Setup<Problem<"path" | "graph">>,
  solved: Solved,
  words: Words,
): Teaching {
  const { outcome, summary } = solved;
  const ends = endsOf(problem, solved);
  const say = words.path.teaching(ends);
  const { lines, sides } = say;
  const twoWay = summary.method === "two-way";

  const turn = (depth: number, stack = false): Line[] => [
    [depth, stack ? lines.newest : lines.oldest, { does: "take", faulty: stack }],
    [depth, twoWay && ends.directed ? lines.bothWays : lines.moves],
    [depth + 1, lines.skip, { does: "skip" }],
    [depth + 1, stack ? lines.push : lines.enqueue, { does: "add" }],
  ];
  const loop = (start: string, condition: string, body: Line[], stop: string): Line[] => {
    const ending: Line[] = [
      [1, stop],
      [0, lines.noPath],
    ];
    const flooded: Line[] = [[0, lines.flooded]];
    return [
      [0, start],
      [0, condition],
      ...body,
      ...(summary.method === "flood" ? flooded : ending),
    ];
  };
  const twoQueues = (body: Line[]) => loop(lines.queues, lines.whileBoth, body, lines.bothMarked);
  const grow = (text: string): Line[] => [[1, text, { does: "grow" }]];

  const aimed = summary.method !== "flood";
  const arrival = (depth: number): Line[] =>
    aimed ? [[depth, lines.isTarget, { does: "found" }]] : [];
  const contrasted = (search: string): Line[] =>
    search === "depth-first"
      ? [
          [0, lines.enterStart],
          [0, lines.toEnter, { does: "take" }],
          ...arrival(1),
          [1, lines.moves, { does: "try" }],
          [2, lines.ifUnvisited, { does: "test" }],
          [3, lines.enterIt, { does: "down" }],
          [1, lines.backUp, { does: "back" }],
        ]
      : [
          [0, lines.heap],
          [0, lines.whileHeap],
          [1, search === "a-star" && aimed ? lines.best : lines.cheapest, { does: "take" }],
          ...arrival(1),
          [1, lines.moves, { does: "try" }],
          [2, lines.ifCheaper, { does: "cheaper" }],
          [3, lines.noteCost, { does: "costs" }],
          [3, lines.addToHeap, { does: "add" }],
        ];
  const markingLate: Line[] = [
    [1, lines.layer],
    [2, lines.oldest, { does: "take" }],
    [2, lines.markIt, { does: "lit", faulty: true }],
    [2, lines.moves],
    [3, lines.skipMarked, { does: "skip" }],
    [3, lines.onlyQueue, { does: "add", faulty: true }],
  ];

  const listing: Teaching["listing"] = (by, mistake) => {
    const { search } = problem;
    if (isContrast(search))
      return [...contrasted(search), [0, aimed ? lines.noPath : lines.flooded]];
    if (mistake === "late-mark")
      return loop(lines.queue, lines.whileQueue, markingLate, lines.targetQueued);
    if (mistake === "stack")
      return loop(lines.stack, lines.whileStack, turn(1, true), lines.targetMarked);
    if (mistake) return twoQueues([[1, lines.otherQueue, { faulty: true }], ...turn(1)]);
    if (by === "square") {
      return twoWay
        ? twoQueues([[1, lines.shorterLayer], ...turn(2)])
        : loop(lines.queue, lines.whileQueue, [[1, lines.layer], ...turn(2)], lines.targetMarked);
    }
    return twoWay
      ? loop(lines.fronts, lines.whileBoth, grow(lines.growSmaller), lines.share)
      : loop(lines.front, lines.whileFront, grow(lines.grow), lines.targetInFront);
  };

  function wrong({ name, count, meeting, report }: Guess): Phrase {
    const [there, back] = report.arrivals.map(({ first }) => first);
    const { moves } = outcome;
    if (moves === undefined) return say.none;
    if (!twoWay && back !== 0) return say.noTarget(name);
    if (there === undefined || back === undefined) return say.noRoute(name);
    if (there + back > moves) return say.detour(name, there, back);
    if (!meeting) return say.offSeam(name, there);
    return count < moves ? say.tooFew(count) : say.tooMany(count);
  }

  return {
    ...say,
    racer(pane, visited) {
      const { oneWay, twoWay } = words.path.story(ends);
      return pane ? twoWay(visited) : oneWay(visited);
    },
    opening: twoWay ? say.twoQueues : say.oneQueue,
    took: (square, side, moves, fresh) => say.took(`{${side} ${square}}`, side, moves, fresh),
    queued: ({ squares, distance }) => say.queued(squares, distance),
    goesNext: (side, why) => say.goesNext[why](sides[side]),
    chart: {
      title: say.chart,
      layer: (depth, side) =>
        side === undefined ? words.counter.move(depth) : say.sideLayer(say.queues[side], depth),
    },
    listing,
    grown: ({ fresh }) => grouped(fresh),
    movers: [problem.piece, problem.piece],
    backward: ends.directed,
    layer: { ask: say.ask, wrongColour: say.wrongColour },
    meeting: {
      ...say.meeting,
      ask: twoWay ? say.askSeam : ends.many[1] ? say.askTarget : say.askMoves,
      right: ({ count }) => say.joined(count),
      wrong,
    },
  };
}
