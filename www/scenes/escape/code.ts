import { countsFrom } from "../../board/axes.js";
import { bounds } from "../../code/ground.js";
import { type Argument, type Brief, coordinates, type Routine } from "../../code/routine.js";
import type { Problem } from "../../settings/scenes.js";

type Escape = Brief<Problem<"escape">>;

const hasExits = ({ problem }: Escape): boolean => !!problem.placed[2]?.length;
const fireMoves = ({ problem }: Escape): string => (problem.firePiece ? "spreads" : "moves");

function routine(brief: Escape, source: string): Routine {
  const { say, problem } = brief;
  const [start, fires, exits = []] = problem.placed;
  const { firePiece } = problem;
  const goal: Argument[] = exits.length ? [{ name: "exits", squares: exits, kind: "set" }] : [];
  return {
    purpose: say.purposes.race,
    movers: [
      { name: "moves", piece: problem.piece },
      ...(firePiece ? [{ name: "spreads", piece: firePiece }] : []),
    ],
    source,
    main: "escape",
    given: [
      { name: "start", squares: start, kind: "one" },
      { name: "fires", squares: fires, kind: "list" },
      ...goal,
    ],
    returns: "route",
  };
}

/** Each coordinate, with its first and its last value. */
function edges(brief: Escape): [name: string, first: number, last: string][] {
  const first = countsFrom(brief.layout.axes);
  return bounds(brief).map(([name, limit]) => [name, first, first ? limit : `${limit} - 1`]);
}

export function python(brief: Escape): Routine {
  const exits = hasExits(brief);
  const [a, b] = coordinates(brief);
  const tests = edges(brief).map(([name, first, last]) => `${name} in (${first}, ${last})`);
  const border = `def on_border(square):
    ${a}, ${b} = square
    return ${tests.join(" or ")}\n\n\n`;
  return routine(
    brief,
    `${exits ? "" : border}def escape(start, fires${exits ? ", exits" : ""}):
    def safe_moves(here):
        """${brief.say.safe}"""
        return [there for there in moves(here) if there not in fire.dist]

    if start in fires:
        return []
    @[
    fire = Wave(fires, ${fireMoves(brief)}) @begin
    runner = Wave([start], safe_moves) @begin
    while runner.queue:
        for end in runner.queue:
            if ${exits ? "end in exits" : "on_border(end)"}:
                parent = runner.parent
                return route_to(end, parent) @found
        grow(fire) @grow:1
        grow(runner) @grow:0
    return [] @none
    @]`,
  );
}

export function cpp(brief: Escape): Routine {
  const exits = hasExits(brief);
  const [a, b] = coordinates(brief);
  const tests = edges(brief).map(
    ([name, first, last]) => `${name} == ${first} || ${name} == ${last}`,
  );
  const border = `bool on_border(Square square) {
    auto [${a}, ${b}] = square;
    return ${tests.join(" || ")};
}\n\n`;
  return routine(
    brief,
    `${exits ? "" : border}vector<Square> escape(Square start, const deque<Square>& fires${exits ? ", const set<Square>& exits" : ""}) {
    @[
    Wave<Square> fire(fires, ${fireMoves(brief)}); @begin
    @]
    if (fire.dist.count(start)) return {};
    // ${brief.say.safe}
    auto safe_moves = [&](Square here) {
        vector<Square> found;
        for (Square there : moves(here))
            if (!fire.dist.count(there)) found.push_back(there);
        return found;
    };
    @[
    Wave<Square> runner({start}, safe_moves); @begin
    while (!runner.queue.empty()) {
        auto& parent = runner.parent;
        for (Square end : runner.queue)
            if (${exits ? "exits.count(end)" : "on_border(end)"})
                return route_to(end, parent); @found
        grow(fire); @grow:1
        grow(runner); @grow:0
    }
    return {}; @none
    @]
}`,
  );
}
