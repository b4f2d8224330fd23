// All that a figure may say in English, each with the condition that makes it true.

import { Claims } from "./claims.js";
import { common, isDark, rendezvous, textbook, Walker } from "./oracle.js";

const SIDE = { start: 0, target: 1, king: 0, knight: 1 };
const sideOf = (name) => SIDE[name.toLowerCase()];
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const visited = ({ areas }) => new Set(areas.flatMap((area) => [...area])).size;
const ending = (search) => search.turns.at(-1);
const shared = ({ walkers: [king, knight] }, tick) =>
  common(king.standing(tick), knight.standing(tick));

function errs({ mistake, grid, walkers }, starts) {
  const moved = walkers.map(({ piece }, side) => new Walker(grid, piece, starts[side]));
  if (mistake !== "touch")
    return textbook(mistake, moved).moves !== moved[0].distances.get(starts[1]);
  const { moves, touch } = rendezvous(moved);
  return moves !== touch;
}

function canBeCaught(facts) {
  const [first, second] = facts.walkers.map(({ start }) => start);
  return facts.grid.open.some((to) => errs(facts, [to, second]) || errs(facts, [first, to]));
}

const onRoute = ({ walkers, moves }, move, square) =>
  walkers[0].distances.get(square) === move && walkers[1].distances.get(square) === moves - move;
const areStarts = ({ walkers }, ...ends) =>
  same(
    ends,
    walkers.map(({ start }) => start),
  );
const isEveryStart = ({ walkers }, at) => walkers.every(({ start }) => start === at);
const overshoots = ({ followed, moves }, ...said) =>
  same(said, [followed.moves, moves]) && said[0] > said[1];
const isOver = (facts) => facts.move >= 0;
const never = (facts) => isOver(facts) && facts.moves === undefined;
const everyMove = ({ grid, walkers: [{ piece }] }, holds) =>
  grid.open.every((from) => grid.moves(piece, from).every((to) => holds(from, to)));

function took({ shown, step, followed }, square, moves, fresh) {
  const facts = [shown.square, shown.moves, shown.added.length];
  return step <= followed.last && same([square, moves, fresh], facts);
}

const PATH = [
  [
    "Layer 0 is the start, @. Each new layer lies one move further out.",
    (f, at) => at === f.walkers[0].start,
  ],
  [
    "Two fronts begin, at the start @ and the target @. Each round, the smaller grows a layer.",
    areStarts,
  ],
  ["Already there: @ is both start and target, so it takes 0 moves.", isEveryStart],
  [
    "# new square~ (?:is|are) # move~ from the (start|target). That makes # visited.",
    (f, count, depth, end, all) =>
      same(
        [count, depth, sideOf(end), all],
        [
          f.walkers[sideOf(end)].layer(depth).length,
          f.now.depths[f.now.side],
          f.now.side,
          visited(f.now),
        ],
      ),
  ],
  [
    "The wave reaches the target @ in # move~, after visiting # square~.",
    (f, at, moves, all) =>
      same([at, moves, all], [f.walkers[1].start, f.moves, f.walkers[0].within(moves).size]),
  ],
  [
    "The fronts join on @: # + # = # move~, after visiting # square~.",
    (f, at, there, back, moves, all) =>
      onRoute(f, there, at) &&
      same([[there, back], moves, all], [f.now.depths, f.moves, visited(f.now)]),
  ],
  [
    "There is no path: the (start|target) is shut in, with no legal move.",
    (f, end) => never(f) && f.walkers[sideOf(end)].stuck,
  ],
  [
    "There is no path: the wave from the (start|target) runs dry after # square~.",
    (f, end, count) =>
      never(f) &&
      !f.now.queues[sideOf(end)].length &&
      f.walkers[sideOf(end)].distances.size === count,
  ],
  [
    "The flood is done, and its farthest square is # move~ away.",
    (f, moves) => isOver(f) && moves === f.walkers[0].farthest,
  ],
  [
    "# square~ cannot be reached.",
    (f, count) => count === f.grid.open.length - f.walkers[0].distances.size,
  ],
  ["Every open square can be reached.", (f) => f.grid.open.length === f.walkers[0].distances.size],
  ["Move # of the route lands on @.", (f, move, at) => move === f.move && onRoute(f, move, at)],
  [
    "It arrives on @ in # move~. No route is shorter.",
    (f, at, moves) => same([at, moves], [f.walkers[1].start, f.moves]),
  ],
  [
    "After # round~, one-way has visited # square~ and two-way #.",
    (f, ...said) => same(said, [f.step, visited(f.rivalNow), visited(f.now)]),
  ],
  [
    "Both find (?:that there is no path|# move~). One-way visited # square~, and two-way #.",
    (f, ...said) =>
      isOver(f) && same(said, [f.moves, visited(ending(f.rival)), visited(ending(f.search))]),
  ],
];

const RESCUE = [
  ["Tick 0: the king is on @ and the knight on @. Both must move on every tick.", areStarts],
  ["They start together on @: the king is already saved.", isEveryStart],
  [
    "Tick #: the king reaches # new square~ and the knight #.",
    (f, tick, ...sizes) =>
      tick === f.step &&
      same(
        sizes,
        f.walkers.map((each) => each.layer(tick).length),
      ),
  ],
  [
    "Tick #: the king can be on # square~ and the knight on #.",
    (f, tick, ...sizes) =>
      tick === f.step &&
      same(
        sizes,
        f.walkers.map((each) => each.standing(tick).size),
      ),
  ],
  [
    "Their areas touch, but they cannot share a square on this tick.",
    (f) => f.touch <= f.step && !shared(f, f.step).length,
  ],
  ["Time has run out.", (f) => f.deadline <= f.step && !(f.moves <= f.deadline)],
  [
    "Tick #: both can stand on @(?: and # other square~)?.",
    (f, tick, at, others = 0) =>
      tick === f.moves && shared(f, tick).includes(at) && shared(f, tick).length === others + 1,
  ],
  ["They meet on @ at tick #.", (f, at, tick) => tick === f.moves && shared(f, tick).includes(at)],
  ["The king is saved.", (f) => f.deadline === undefined],
  [
    "The king is saved (?:with # tick~ to spare|just in time).",
    (f, spare = 0) => f.moves + spare === f.deadline,
  ],
  [
    "That is # tick~ too late: the deadline was tick #.",
    (f, late, deadline) => deadline === f.deadline && f.moves === deadline + late,
  ],
  [
    "On tick # the king steps to @ and the knight jumps to @.",
    (f, tick, ...squares) => {
      f.walked[tick] = squares;
      const legal = (at, side) =>
        f.grid.moves(f.walkers[side].piece, f.walked[tick - 1][side]).includes(at);
      return tick === f.move && squares.every(legal);
    },
  ],
  [
    "The (king|knight) may not wait, so it moves away and back.",
    (f, piece) => f.walked[f.move][sideOf(piece)] === f.walked[f.move - 2][sideOf(piece)],
  ],
  [
    "They can never meet: the (king|knight) has no legal move, and it may not wait.",
    (f, piece) => never(f) && f.walkers[sideOf(piece)].stuck,
  ],
  [
    "They can never meet: no square can be reached by both the king and the knight.",
    (f) => never(f) && !common(...f.walkers.map((each) => each.within(Infinity))).length,
  ],
  [
    "They can never meet: wherever both can go, one is there only on even ticks and the other only on odd ones.",
    (f) => never(f) && f.touch !== undefined && f.walkers.every(({ stuck }) => !stuck),
  ],
];

const TURNS = [
  [
    "The queue begins with the start alone. Each step takes its oldest square.",
    (f) => f.now.queues.length === 1,
  ],
  [
    "One queue begins with the start and one with the target. The shorter works through a whole layer.",
    (f) => f.kind === "two-way",
  ],
  [
    "The king and the knight each have a queue. A square may join it twice: once on an even tick, once on an odd.",
    (f) => f.kind === "rescue",
  ],
  [
    "Take @, # move~ from the (start|target). Its moves: # new",
    (f, at, moves, end, fresh) =>
      took(f, at, moves, fresh) &&
      f.shown.side === sideOf(end) &&
      f.walkers[sideOf(end)].distances.get(at) === moves,
  ],
  ["Take @, which it reached in # move~. Its moves: # new", took],
  [
    "Take the (king|knight)'s @, from tick #. Its moves: # new on an (odd|even) tick",
    (f, piece, at, tick, fresh, parity) =>
      took(f, at, tick, fresh) &&
      f.walkers[sideOf(piece)].standing(tick).has(at) &&
      f.shown.side === sideOf(piece) &&
      (parity === "even") === (tick % 2 === 1),
  ],
  [
    "(?:\\(([^)]*)\\))?, # seen(?:, # blocked)?.",
    ({ shown }, names = "", seen, blocked = 0) =>
      same([names, seen, blocked], [shown.added.join(", "), shown.seen, shown.blocked]),
  ],
  ["That ends the layer.", (f) => f.search.roundEnds.includes(f.step)],
  ["That ends tick #.", (f, tick) => f.search.roundEnds[tick] === f.step],
  [
    "Each search takes one square a step, and has taken #.",
    (f, count) => count === f.step && count <= Math.min(f.search.last, f.rival.last),
  ],
  [
    "(One|Two)-way has finished. (?:One|Two)-way takes another square, which makes #.",
    (f, first, count) => {
      const [done, other] = first === "One" ? [f.rival, f.search] : [f.search, f.rival];
      return count === f.step && done.last < count && count <= other.last;
    },
  ],
];

const MISTAKES = [
  [
    "The mistaken search takes one square from each end in turn, and stops at first contact. The right one finishes each layer.",
    (f) => f.mistake === "alternate",
  ],
  [
    "The mistaken search takes its newest square first. The right one takes its oldest.",
    (f) => f.mistake === "stack",
  ],
  ["Mistaken search:", (f) => f.followed !== f.search],
  [
    "The mistaken search has stopped, and answers (?:that there is no path|# move~). The right one takes another square.",
    (f, moves) => moves === f.followed.moves && f.followed.last < f.step && f.step <= f.search.last,
  ],
  [
    "Both find that there is no path: the order cannot change which squares are in reach.",
    (f) => never(f) && f.followed.moves === undefined,
  ],
  [
    "Single squares answer # moves, but # are enough. It stopped in mid-layer, and the rest held a shorter route.",
    overshoots,
  ],
  [
    "The stack answers # moves, but # are enough. Out of order, a first arrival need not be the shortest.",
    overshoots,
  ],
  ["Both answer # move~", (f, moves) => moves === f.moves && moves === f.followed.moves],
  ["Both answer tick #", (f, tick) => tick === f.moves && tick === f.touch],
  [
    ". This piece changes colour on every move, so no route is just one move too long. Try the king.",
    (f) => !canBeCaught(f) && everyMove(f, (from, to) => isDark(from) !== isDark(to)),
  ],
  [
    ". This piece's routes between two squares are all even or all odd, so none is just one move too long. Try the king.",
    (f) =>
      !canBeCaught(f) &&
      f.walkers[0].piece !== "king" &&
      !common(f.walkers[0].standing(20), f.walkers[0].standing(21)).length,
  ],
  [
    ": the mistake is lucky here. Drag either side elsewhere, and try to catch it out.",
    canBeCaught,
  ],
  [
    ": the mistake is lucky here, and fails on other boards.",
    (f) => !canBeCaught(f) && (f.mistake !== "alternate" || f.walkers[0].piece === "king"),
  ],
  [
    "The areas touch on @ at tick #, but the (king|knight) may not wait, and cannot be there on that tick.",
    (f, at, tick, piece) =>
      tick === f.touch &&
      f.walkers.every((each) => each.within(tick).has(at)) &&
      !f.walkers[sideOf(piece)].standing(tick).has(at),
  ],
  ["They (?:never meet|meet at tick #).", (f, tick) => tick === f.moves],
  [
    "The search ends before the areas touch, so both answer that they never meet.",
    (f) => never(f) && f.touch === undefined,
  ],
];

const COUNTERS = [
  [
    "Layer # of #",
    (f, layer, last) =>
      same([[layer], last], [f.now.depths, f.moves ?? f.walkers[0].farthest]) &&
      !f.rival &&
      layer <= last,
  ],
  ["Layer # is empty", (f, layer) => layer === f.step && layer === f.walkers[0].farthest + 1],
  ["Round # of #", (f, ...said) => same(said, [f.step, f.answer]) && f.search.kind === "two-way"],
  ["Tick # of #", (f, ...said) => same(said, [f.step, f.moves ?? f.answer])],
  ["Square # of #", (f, ...said) => same(said, [Math.min(f.step, f.length), f.length])],
  ["Move # of #", (f, ...said) => same(said, [f.move, f.followed.moves])],
];

const TITLES = [
  ["One-way: # visited", (f, count) => count === visited(f.rivalNow)],
  ["Two-way: # visited", (f, count) => count === visited(f.now)],
  ["✗ Areas touch: (?:never|tick #)", (f, tick) => tick === f.touch],
  ["✓ Pieces meet: (?:never|tick #)", (f, tick) => tick === f.moves],
  ["✗ (?:Stack|Single squares): (?:no path|# move~)", (f, moves) => moves === f.followed.moves],
  ["✓ (?:Queue|Whole layers): (?:no path|# move~)", (f, moves) => moves === f.moves],
  ["[✗✓][A-Za-z ]*$", (f) => !isOver(f)],
];

function waits({ lane, walker, exact }, count, moves, fresh) {
  const layer = lane.filter((entry) => entry.moves === moves);
  const first = layer.filter(({ square }) => walker.distances.get(square) === moves).length;
  // Where the queue counts more than the chart does, it must say so.
  const explained = !exact && layer.includes(lane.at(-1)) && first < count;
  return count === layer.length && fresh === (explained ? first : undefined);
}

const HEADINGS = [
  ["# in layer #(?: \\|)?", (f, count, moves) => waits(f, count, moves)],
  ["# at tick #(?: \\(# new\\))?(?: \\|)?", waits],
  ["# (?:waiting|on the stack)", (f, count) => count === f.lane.length],
  ["empty", (f) => !f.lane.length],
];

/** A layer's size in the chart, and how much of it the search has found. */
function charted({ walkers, exact, now }, side, depth, part, size) {
  const whole = exact ? [...walkers[side].standing(depth)] : walkers[side].layer(depth);
  const isFound = (at) =>
    exact ? now.marks[side].has(`${at}/${depth % 2}`) : now.areas[side].has(at);
  return same(
    [depth, size, part ?? size],
    [now.depths[side], whole.length, whole.filter(isFound).length],
  );
}

const READINGS = [
  ["Layer 0: 1 · 1", (f) => same(f.now.depths, [0, 0])],
  ["Layer #: (?:# of )?#", (f, ...said) => f.now.depths.length === 1 && charted(f, 0, ...said)],
  [
    "(Start|Target), layer #: (?:# of )?#",
    (f, end, ...said) => sideOf(end) === f.now.side && charted(f, sideOf(end), ...said),
  ],
  [
    "Tick #: (?:# of )?# · (?:# of )?#",
    (f, tick, ...sizes) =>
      charted(f, 0, tick, sizes[0], sizes[1]) && charted(f, 1, tick, sizes[2], sizes[3]),
  ],
];

const grown = (f, side, count) => {
  const walker = f.walkers[side];
  const depth = f.now.depths[side];
  return count === (f.exact ? walker.standing(depth).size : walker.layer(depth).length);
};
const verdictOf = (f) => (f.mistake === "touch" ? f.touch : f.followed.moves);

const LINES = [
  ["(?:queues?|stack|fronts?|king, knight) = (?:[[{]|their)[^|]*\\|", (f) => f.step === 0],
  [
    "take the (oldest|newest)\\|@",
    (f, end, at) => at === f.shown.square && (end === "newest") === (f.mistake === "stack"),
  ],
  ["skip if wall or seen\\|×#", (f, count) => count === f.shown.seen + f.shown.blocked],
  ["else mark and (?:queue|push)\\|×#", (f, count) => count === f.shown.added.length],
  [
    "(?:front = its unseen moves|grow the smaller a layer)\\|#",
    (f, count) => grown(f, f.now.side, count),
  ],
  ["(king|knight) = its moves\\|+?#", (f, piece, count) => grown(f, sideOf(piece), count)],
  ["stop if [a-z ]*\\|#", (f, moves) => moves === verdictOf(f)],
  [
    "(?:there is no path|all in reach are marked|give up if stuck or done)\\|",
    (f) => verdictOf(f) === undefined,
  ],
];

export const claims = {
  sentence: new Claims([...PATH, ...RESCUE, ...TURNS, ...MISTAKES]),
  counter: new Claims(COUNTERS),
  title: new Claims(TITLES),
  heading: new Claims(HEADINGS),
  reading: new Claims(READINGS),
  line: new Claims(LINES),
};
