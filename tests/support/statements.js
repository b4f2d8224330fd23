// All that a figure may say in English, each with the condition that makes it true.
// `f` holds the facts that brute force knows of the step.

import { Claims } from "./claims.js";
import { common, isDark, rendezvous, textbook, Walker } from "./oracle.js";

const SIDE = { start: 0, target: 1, king: 0, knight: 1, runner: 0, fire: 1 };
export const sideOf = (name) => SIDE[name.toLowerCase()];
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const visited = ({ areas }) => new Set(areas.flatMap((area) => [...area])).size;
const ending = (search) => search.turns.at(-1);
const shared = ({ walkers: [king, knight] }, move) =>
  common(king.standing(move), knight.standing(move));

function errs({ mistake, grid, walkers }, starts) {
  const moved = walkers.map(({ piece }, side) => new Walker(grid, piece, [starts[side]]));
  if (mistake !== "touch")
    return textbook(mistake, moved).moves !== moved[0].distances.get(starts[1]);
  const { moves, touch } = rendezvous(moved);
  return moves !== touch;
}

function canBeCaught(facts) {
  const [first, second] = facts.ends.flat();
  return facts.grid.open.some((to) => errs(facts, [to, second]) || errs(facts, [first, to]));
}

const onRoute = ({ walkers, moves }, move, square) =>
  walkers[0].distances.get(square) === move && walkers[1].distances.get(square) === moves - move;
const isEveryStart = ({ ends }, at) => ends.every((end) => end.includes(at));
/** An end is named by its square, or by its count if it has several. */
const namesEnd = (end, square, count) =>
  square ? same(end, [square]) : count > 1 && count === end.length;
export const isNearestGoal = (f, at, moves) =>
  f.goals.includes(at) && f.walkers[0].distances.get(at) === moves && moves === f.moves;

export const END = "(from|short of) the (nearest )?(start|target)";
/** "From the target" would be false where the way back is longer, and "the start" where there are several. */
export const fitsEnd = (f, direction, nearest, end) =>
  (direction === "short of") === (end === "target" && f.directed) &&
  !!nearest === f.ends[sideOf(end)].length > 1;

const overshoots = ({ followed, moves }, ...said) =>
  same(said, [followed.moves, moves]) && said[0] > said[1];
const layerSizes = ({ walkers }, move) => walkers.map((each) => each.layer(move).length);
const isOver = (facts) => facts.move >= 0;
const never = (facts) => isOver(facts) && facts.moves === undefined;
const isShutIn = (f, side) => never(f) && f.walkers[side].distances.size === 1;
export const alwaysChangesColour = (walker) =>
  walker.grid.open.every((from) => walker.moves(from).every((to) => isDark(from) !== isDark(to)));

function took({ shown, step, followed }, square, moves, fresh) {
  const facts = [shown.square, shown.moves, shown.added.length];
  return step <= followed.last && same([square, moves, fresh], facts);
}

const tookNearest = (f, name, at, moves, fresh) =>
  took(f, at, moves, fresh) &&
  f.shown.side === sideOf(name) &&
  f.walkers[sideOf(name)].distances.get(at) === moves;

const PATH = [
  [
    "Move 0: the wave begins at the (?:start @|# starts). Each new layer lies one move further out.",
    (f, ...said) => namesEnd(f.ends[0], ...said),
  ],
  [
    "Two fronts begin, at the (?:start @|# starts) and the (?:target @|# targets).",
    (f, start, starts, ...targets) =>
      namesEnd(f.ends[0], start, starts) && namesEnd(f.ends[1], ...targets),
  ],
  ["On each move, the smaller grows a layer.", (f) => !f.directed],
  ["The second follows the moves in reverse.", (f) => f.directed],
  ["Already there: @ is both start and target, so it takes 0 moves.", isEveryStart],
  [
    `# new square~ (?:is|are) # move~ ${END}. That makes # visited.`,
    (f, count, depth, direction, nearest, end, all) =>
      fitsEnd(f, direction, nearest, end) &&
      sideOf(end) === f.now.side &&
      depth === f.now.depths[f.now.side] &&
      count === f.walkers[f.now.side].layer(depth).length &&
      all === visited(f.now),
  ],
  [
    "The wave reaches the (nearest )?target @ in # move~, after visiting # square~.",
    (f, nearest, at, moves, all) =>
      !!nearest === f.goals.length > 1 &&
      isNearestGoal(f, at, moves) &&
      all === f.walkers[0].within(moves).size,
  ],
  [
    "The fronts join on @: # + # = # move~, after visiting # square~.",
    (f, at, there, back, moves, all) =>
      onRoute(f, there, at) &&
      same([[there, back], moves, all], [f.now.depths, f.moves, visited(f.now)]),
  ],
  [
    "There is no path: the (start|target) is shut in, with no legal move.",
    (f, end) => isShutIn(f, sideOf(end)) && !(end === "target" && f.directed),
  ],
  ["There is no path: no legal move lands on the target.", (f) => isShutIn(f, 1)],
  [
    "There is no path: the wave from the (start|target)~ runs dry after # square~.",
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
  ["It arrives on @ in # move~. No route is shorter.", isNearestGoal],
  [
    "Move #: one-way has visited # square~ and two-way #.",
    (f, ...said) => same(said, [f.step, visited(f.rivalNow), visited(f.now)]),
  ],
  [
    "Both find (?:that there is no path|# move~). One-way visited # square~, and two-way #.",
    (f, ...said) =>
      isOver(f) && same(said, [f.moves, visited(ending(f.rival)), visited(ending(f.search))]),
  ],
];

const RESCUE = [
  [
    "Move 0: the king is on @ and the knight on @. Both move at once, and neither may wait.",
    (f, ...said) => same(said, f.ends.flat()),
  ],
  ["They start together on @: the king is already saved.", isEveryStart],
  [
    "Move #: the king reaches # new square~ and the knight #.",
    (f, move, ...sizes) => move === f.step && same(sizes, layerSizes(f, move)),
  ],
  [
    "Move #: the king can be on # square~ and the knight on #.",
    (f, move, ...sizes) =>
      move === f.step && sizes.every((size, side) => size === f.walkers[side].standing(move).size),
  ],
  [
    "The waves overlap, but wherever they do, one piece comes a move too early and may not wait.",
    (f) =>
      f.touch <= f.step &&
      !shared(f, f.step).length &&
      common(...f.walkers.map((each) => each.within(f.step))).every((at) =>
        f.walkers.some(
          (each) => each.standing(f.step - 1).has(at) && !each.standing(f.step).has(at),
        ),
      ),
  ],
  ["Time has run out.", (f) => f.deadline <= f.step && !(f.moves <= f.deadline)],
  [
    "Move #: both can stand on @(?: and # other square~)?.",
    (f, move, at, others = 0) =>
      move === f.moves && shared(f, move).includes(at) && shared(f, move).length === others + 1,
  ],
  [
    "They meet on @ after # move~.",
    (f, at, move) => move === f.moves && shared(f, move).includes(at),
  ],
  ["No meeting is sooner.", (f) => f.deadline === undefined && !never(f)],
  [
    "The king is saved (?:with # move~ to spare|just in time).",
    (f, spare = 0) => f.moves + spare === f.deadline,
  ],
  [
    "That is # move~ too late: the deadline was move #.",
    (f, late, deadline) => deadline === f.deadline && f.moves === deadline + late,
  ],
  [
    "On move # the king steps to @ and the knight jumps to @.",
    (f, move, ...squares) => {
      f.walked[move] = squares;
      const legal = (at, side) => f.walkers[side].moves(f.walked[move - 1][side]).includes(at);
      return move === f.move && squares.every(legal);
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
    "They can never meet: wherever both can go, one comes on even moves, the other on odd.",
    (f) => never(f) && f.touch !== undefined && f.walkers.every(({ stuck }) => !stuck),
  ],
];

const ESCAPE = [
  [
    "Move 0: the runner is on @, and (?:# square~ (?:is|are) on fire. Both spread one move at a time|there is no fire).",
    (f, at, fires = 0) => at === f.ends[0][0] && fires === f.ends[1].length,
  ],
  [
    "Move #: the fire takes # new square~, and the runner safely reaches #.",
    (f, move, fire, runner) => move === f.step && same([runner, fire], layerSizes(f, move)),
  ],
  [
    "Move #: the runner reaches # new square~.",
    (f, move, size) => !f.ends[1].length && size === layerSizes(f, move)[0],
  ],
  ["The runner starts on @, which is already safe: 0 moves.", (f, at) => isNearestGoal(f, at, 0)],
  [
    "Move #: the runner can get out (at the border, on|by the exit on) @.",
    (f, move, how, at) => isNearestGoal(f, at, move) && how.includes("exit") === f.exits.length > 0,
  ],
  ["There is no escape: the runner starts in the fire.", (f) => f.lost],
  [
    "There is no escape: the runner's wave runs dry after # square~, with (none on the border|no exit among them).",
    (f, count, what) =>
      never(f) &&
      count === f.walkers[0].distances.size &&
      what.includes("exit") === f.exits.length > 0,
  ],
  [
    "Both would reach @ on move #, and the fire wins a tie.",
    ({ goals, walkers: [runner, fire] }, at, move) =>
      goals.includes(at) &&
      fire.distances.get(at) === move &&
      runner.layer(move - 1).some((square) => runner.moves(square).includes(at)),
  ],
  ["Stepping off the board is one more move.", (f) => !f.exits.length && !never(f)],
  ["On move # the runner lands on @.", (f, move, at) => f.walkers[0].distances.get(at) === move],
  ["It is safe on @ after # move~. No escape is quicker.", isNearestGoal],
];

const TURNS = [
  [
    "The queue begins with (all the starts|the start alone). Each step takes its oldest square.",
    (f, what) => f.now.queues.length === 1 && what.startsWith("all") === f.ends[0].length > 1,
  ],
  [
    "The queue begins with the runner alone. Each step takes its oldest square.",
    (f) => f.kind === "escape" && !f.ends[1].length,
  ],
  [
    "The fire and the runner each have a queue. On every move the fire's layer goes first.",
    (f) => f.kind === "escape" && f.ends[1].length,
  ],
  [
    "One queue begins with the start(s?) and one with the target(s?). The shorter works through a whole layer.",
    (f, ...plurals) =>
      f.kind === "two-way" && plurals.every((plural, side) => !!plural === f.ends[side].length > 1),
  ],
  [
    "The king and the knight each have a queue. A square may join it twice: once on an even move, once on an odd.",
    (f) => f.kind === "rescue",
  ],
  [
    `Take @, # move~ ${END}. (Its moves|Moves onto it): # new`,
    (f, at, moves, direction, nearest, end, which, fresh) =>
      fitsEnd(f, direction, nearest, end) &&
      (which === "Moves onto it") === (direction === "short of") &&
      tookNearest(f, end, at, moves, fresh),
  ],
  ["Take the (runner|fire)'s @, from move #. Its moves: # new", tookNearest],
  ["Take @, which it reached in # move~. Its moves: # new", took],
  [
    "Take the (king|knight)'s @, from move #. Its moves: # new on an (odd|even) move",
    (f, piece, at, move, fresh, parity) =>
      took(f, at, move, fresh) &&
      f.walkers[sideOf(piece)].standing(move).has(at) &&
      f.shown.side === sideOf(piece) &&
      (parity === "even") === (move % 2 === 1),
  ],
  [
    "(?:\\(([^)]*)\\))?, # seen(?:, # blocked)?.",
    ({ shown }, names = "", seen, blocked = 0) =>
      same([names, seen, blocked], [shown.added.join(", "), shown.seen, shown.blocked]),
  ],
  ["That ends the layer.", (f) => f.search.roundEnds.includes(f.step)],
  ["That ends move #.", (f, move) => f.search.roundEnds[move] === f.step],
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
  ["Both answer # move~", (f, moves) => moves === f.moves && moves === verdictOf(f)],
  [
    ". This piece changes colour on every move, so no route is just one move too long. Try the king.",
    (f) => !canBeCaught(f) && alwaysChangesColour(f.walkers[0]),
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
    // On a graph, no other ends are tried.
    (f) =>
      f.attributes.edges ||
      (!canBeCaught(f) && (f.mistake !== "alternate" || f.walkers[0].piece === "king")),
  ],
  [
    "The areas touch on @ after # move~, but the (king|knight) may not wait, and cannot be there just then.",
    (f, at, move, piece) =>
      move === f.touch &&
      f.walkers.every((each) => each.within(move).has(at)) &&
      !f.walkers[sideOf(piece)].standing(move).has(at),
  ],
  ["They (?:never meet|meet after # move~).", (f, move) => move === f.moves],
  [
    "The search ends before the areas touch, so both answer that they never meet.",
    (f) => never(f) && f.touch === undefined,
  ],
];

/** Two fronts' moves add up, and Compare lasts as long as its slower search. */
function movesSearched({ now, rivalNow, search }) {
  const [first, second] = now.depths;
  return Math.max(search.kind === "two-way" ? first + second : first, rivalNow?.depths[0] ?? 0);
}

/** A flood's last round finds nothing, and so is no move. */
const lastMove = (f) => (f.kind === "flood" ? f.answer - 1 : f.answer);

const COUNTERS = [
  [
    "Move # of #",
    (f, ...said) =>
      f.move > 0
        ? same(said, [f.move, f.followed.moves])
        : !f.bySquare &&
          same(said, [Math.min(f.step, lastMove(f)), lastMove(f)]) &&
          f.answer === (f.moves ?? f.answer) &&
          f.step === movesSearched(f),
  ],
  [
    "Square # of #",
    (f, ...said) => f.bySquare && f.move <= 0 && same(said, [Math.min(f.step, f.length), f.length]),
  ],
];

const TITLES = [
  ["One-way: # visited", (f, count) => count === visited(f.rivalNow)],
  ["Two-way: # visited", (f, count) => count === visited(f.now)],
  ["✗ Areas touch: (?:never|# move~)", (f, move) => move === f.touch],
  ["✓ Pieces meet: (?:never|# move~)", (f, move) => move === f.moves],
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
  ["# at move #(?: \\(# new\\))?(?: \\|)?", waits],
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
  [
    "(Start|Target), layer #: (?:# of )?#",
    (f, end, ...said) => sideOf(end) === f.now.side && charted(f, sideOf(end), ...said),
  ],
  [
    "Move #: (?:# of )?# · (?:# of )?#",
    (f, move, ...sizes) =>
      charted(f, 0, move, sizes[0], sizes[1]) && charted(f, 1, move, sizes[2], sizes[3]),
  ],
  ["Move #: (?:# of )?#", (f, ...said) => f.now.depths.length === 1 && charted(f, 0, ...said)],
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
  sentence: new Claims([...PATH, ...RESCUE, ...ESCAPE, ...TURNS, ...MISTAKES]),
  counter: new Claims(COUNTERS),
  title: new Claims(TITLES),
  heading: new Claims(HEADINGS),
  reading: new Claims(READINGS),
  line: new Claims(LINES),
};
