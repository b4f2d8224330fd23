// Checks the replies to predictions, and the facts about a square, against brute force and in both languages.

import { assertTranslated, Claims } from "./claims.js";
import { mount } from "./headless.js";
import { common, isDark, legOf, squareOf } from "./oracle.js";
import { alwaysChangesColour, END, fitsEnd, isNearestGoal, sideOf } from "./statements.js";

const PIECE = "(start|target|king|knight|runner)";

const VERDICTS = [
  ["Right.", (f) => f.right],
  ["No.", (f) => !f.right],
];
const WALL = ["@ is a wall.", (f, at) => f.grid.walls.has(at)];

/** A figure in each language. `say` acts on both, and checks what they then show. */
async function pair(known, claims) {
  const figures = [await mount(known.attributes), await mount(known.attributes, { lang: "zh" })];
  return (act, facts, read = (figure) => figure.feedback) => {
    const [english, chinese] = figures.map((figure) => {
      figure.player.work = {};
      act(figure.seek(facts.step));
      return read(figure);
    });
    claims.check(english, { ...known, ...facts });
    assertTranslated(english, chinese);
  };
}

function pick(figure, square) {
  figure.story.pick(squareOf(square), figure.step);
  return figure;
}

const button = (figure, index) => figure.click(figure.all(".answers button").at(index));
const sample = (squares, turn) => squares.filter((_, index) => (index + turn) % 5 === 0);

const waiting = (f, side) => f.now.queues[side].map(({ square }) => square);
const lengths = (f, side) => [side, 1 - side].map((each) => f.now.queues[each].length);
const between = (f, name) => sideOf(name) === f.next.side && f.now.round < f.next.round;
const tied = (f, name) => between(f, name) && new Set(lengths(f, 0)).size === 1;

export const squareClaims = new Claims([
  ...VERDICTS,
  WALL,
  ["@ had waited longest in its queue.", (f, at) => waiting(f, f.next.side)[0] === at],
  [
    "@ must wait: # square~ joined the queue before it.",
    (f, at, ahead) => waiting(f, f.next.side)[ahead] === at,
  ],
  ["@ is in the other queue, and", (f, at) => waiting(f, 1 - f.next.side).includes(at)],
  [
    `the ${PIECE}'s layer is not finished.`,
    (f, name) =>
      [f.now, f.next].every(({ side }) => side === sideOf(name)) && f.now.round === f.next.round,
  ],
  [`it is the ${PIECE}'s turn.`, (f, name) => sideOf(name) === f.next.side],
  [
    `the ${PIECE}'s is shorter, so it goes next.`,
    (f, name) => between(f, name) && lengths(f, f.next.side)[0] < lengths(f, f.next.side)[1],
  ],
  [
    `in a tie the one with fewer layers goes next: the ${PIECE}'s.`,
    (f, name) => tied(f, name) && f.now.depths[f.next.side] < f.now.depths[1 - f.next.side],
  ],
  [
    "with equal lengths and layers the start's goes first.",
    (f) => tied(f, "start") && f.now.depths[0] === f.now.depths[1],
  ],
  [
    "@ has already left the queue.",
    (f, at) =>
      f.now.areas.some((area) => area.has(at)) &&
      !f.now.queues.flat().some(({ square }) => square === at),
  ],
  [
    "@ has not been reached, so it is not in the queue.",
    (f, at) => !f.now.areas.some((area) => area.has(at)),
  ],
]);

export async function checkSquareReplies(known) {
  const say = await pair(known, squareClaims);
  for (const [step, next] of known.search.turns.slice(1, 12).entries()) {
    const now = known.search.turns[step];
    const heads = now.queues.flatMap((queue) => queue[0]?.square ?? []);
    for (const square of [...heads, ...sample(known.grid.squares, step).slice(0, 3)])
      say((figure) => pick(figure, square), { step, now, next, right: square === next.square });
  }
}

const leads = (f, from, to) => f.front.includes(from) && f.walker.moves(from).includes(to);
const isReached = (f, at) => f.front.some((from) => leads(f, from, at));
const isReversed = (f) => f.walker.backward && f.directed;
const asked = (f, name, depth) => sideOf(name) === f.side && depth === f.depth;
const nameOfPiece = ({ piece }) =>
  Array.isArray(piece) || piece === "0,1" ? undefined : piece.replace(/\d,\d/, "leaper");

export const layerClaims = new Claims([
  ...VERDICTS,
  WALL,
  [
    `Which new squares are # move~ ${END}\\?`,
    (f, depth, direction, nearest, end) =>
      fitsEnd(f, direction, nearest, end) && asked(f, end, depth),
  ],
  [
    `Which new squares does the ${PIECE} (?:reach|get to in time) on move #\\?`,
    (f, ...said) => !f.exact && asked(f, ...said),
  ],
  [
    `Where can the ${PIECE} be after exactly # move~\\?`,
    (f, ...said) => f.exact && asked(f, ...said),
  ],
  [
    "(?:, )?@ (?:is one move )?(from|short of) @.?",
    (f, at, direction, near) =>
      f.layer.includes(at) && leads(f, near, at) && (direction === "short of") === isReversed(f),
  ],
  [
    "@ was already reached at #.",
    (f, at, moves) => moves < f.depth && f.walker.distances.get(at) === moves,
  ],
  [
    "@ is the wrong colour for (?:an (odd|even) move|move #): every move changes colour.",
    (f, at, parity, move) => {
      const isOdd = f.depth % 2 === 1;
      return (
        (parity ? (parity === "odd") === isOdd : move === f.depth) &&
        f.walker.starts.every((start) => (isDark(at) === isDark(start)) === isOdd) &&
        alwaysChangesColour(f.walker)
      );
    },
  ],
  [
    "@ is not (?:a (king|knight|horse|leaper)'s|one) move from the front.",
    (f, at, piece) =>
      piece === nameOfPiece(f.walker) &&
      !isReversed(f) &&
      !isReached(f, at) &&
      (f.exact || !f.walker.within(f.depth).has(at)),
  ],
  ["No move from @ lands on the front.", (f, at) => isReversed(f) && !isReached(f, at)],
  [
    "The wall on @ blocks the horse's leg, so it cannot jump from @ to @.",
    (f, leg, from, to) => {
      const [near, far] = isReversed(f) ? [to, from] : [from, to];
      const isBlocked = f.grid.landings("horse", from).includes(to) && leg === legOf(from, to);
      const isAsked = f.front.includes(near) && far === f.square;
      return isBlocked && f.grid.walls.has(leg) && isAsked && !isReached(f, far);
    },
  ],
  [
    "The fire is on @ by then, and it wins a tie.",
    (f, at) => isReached(f, at) && f.walker.burns(at, f.depth),
  ],
  ["That is the whole layer: # square~.", (f, count) => f.right && count === f.layer.length],
  ["Right: the layer is empty.", (f) => !f.layer.length],
  ["You missed #:", (f, count) => count === f.layer.length],
  ["Pick any other to see why.", (f) => f.layer.length > 3],
]);

/** `side` is the one that is asked about, where both grow at once. `thorough` tries more squares. */
export async function checkLayerReplies(known, side, thorough) {
  const say = await pair(known, layerClaims);
  const turnTo = (figure) => {
    if (side === 0 && known.ends[1].length) button(figure, 0);
    return figure;
  };
  for (const [step, turn] of known.search.roundEnds.slice(1, 5).entries()) {
    const { depths, side: grower } = known.search.turns[turn];
    const walker = known.walkers[side ?? grower];
    const depth = depths[side ?? grower];
    const at = (moves) => (known.exact ? [...walker.standing(moves)] : walker.layer(moves));
    const facts = {
      step,
      side: side ?? grower,
      walker,
      depth,
      front: at(depth - 1),
      layer: at(depth),
    };
    say(turnTo, facts, (figure) => figure.question);
    say((figure) => button(turnTo(figure), -2), facts);
    // The horse's and the fire's replies are rare, so their boards try every square at first.
    const { squares } = known.grid;
    const tried = thorough && step < 2 ? squares : sample(squares, step);
    for (const square of tried)
      say((figure) => pick(turnTo(figure), square), {
        ...facts,
        square,
        right: facts.layer.includes(square),
      });
  }
}

/** The squares on which a search ends, and some others to guess. */
function guessesAt(known) {
  const { kind, grid, ends, goals, moves, walkers, search } = known;
  const others = [...ends.flat(), ...sample(grid.open, 0)];
  if (kind === "two-way") return { answers: common(...search.turns.at(-1).areas), others };
  if (kind === "rescue")
    return { answers: common(...walkers.map((each) => each.standing(moves ?? 0))), others };
  // With one target, the question has no square to pick.
  if (goals.length === 1) return { answers: goals, others: [] };
  const answers = goals.filter((goal) => isNearestGoal(known, goal, moves));
  return { answers, others: [...goals.slice(0, 4), grid.open[5] ?? goals[0]] };
}

const can = (f, side, at, move) => f.walkers[side].standing(move).has(at);
const both = (f, at, move) => can(f, 0, at, move) && can(f, 1, at, move);
const far = (f, at) => f.walkers.map(({ distances }) => distances.get(at));

export const meetingClaims = new Claims([
  ...VERDICTS,
  [
    "Both can be on @ after # move~, and nowhere sooner.",
    (f, at, move) => both(f, at, move) && move === f.moves,
  ],
  [
    "Both can be on @ after # move~, but they can meet sooner.",
    (f, at, move) => both(f, at, move) && move > f.moves,
  ],
  [`The ${PIECE} can never reach @.`, (f, name, at) => far(f, at)[sideOf(name)] === undefined],
  [
    "The runner needs # move~ to reach @(, and another way out is nearer)?.",
    (f, moves, at, other) => far(f, at)[0] === moves && !!other === moves > f.moves,
  ],
  [
    `The ${PIECE} needs # move~ to reach @.`,
    (f, name, moves, at) => far(f, at)[sideOf(name)] === moves && moves > f.count,
  ],
  [
    "@ is the wrong colour for the knight on an (odd|even) move.",
    (f, at, parity) =>
      (parity === "odd") === (f.count % 2 === 1) &&
      (isDark(at) === isDark(f.ends[1][0])) === (parity === "odd"),
  ],
  [
    "The king may not wait, and no walk of exactly # move~ ends on @.",
    (f, move, at) => !can(f, 0, at, move),
  ],
  ["One of them has no legal move, and may not wait.", (f) => f.walkers.some(({ stuck }) => stuck)],
  ["The shortest route takes # move~.", (f, moves) => moves === f.moves],
  ["The runner is out on @ after # move~, and nowhere sooner.", isNearestGoal],
  [
    "(?:No number of moves will do|The runner gets to no way out in time).",
    (f) => f.moves === undefined,
  ],
  ["@ is (?:not a target|no way out).", (f, at) => !f.goals.includes(at)],
  ["The runner cannot get to @ in time.", (f, at) => far(f, at)[0] === undefined],
  ["It can be done, as the board now shows.", (f) => f.moves !== undefined],
  ["No route from start to target passes through @.", (f, at) => far(f, at).includes(undefined)],
  [
    "A route through @ takes # + # moves, and there is a shorter one.",
    (f, at, there, back) => String(far(f, at)) === String([there, back]) && there + back > f.moves,
  ],
  [
    "@ is on a shortest route, # move~ from the (?:nearest )?start, but the fronts join elsewhere.",
    (f, at, there) =>
      String(far(f, at)) === String([there, f.moves - there]) && !f.answers.includes(at),
  ],
  ["No route is as short as # move~.", (f, moves) => moves < f.moves],
  ["It takes fewer than # move~.", (f, moves) => moves > f.moves],
  ["Your number was right.", (f) => f.count === f.moves],
]);

export async function checkMeetingReplies(known) {
  const { moves } = known;
  const say = await pair(known, meetingClaims);
  const { answers, others } = guessesAt(known);
  say((figure) => button(figure, -1), { step: 0, right: moves === undefined });
  for (const square of new Set([...answers, ...others])) {
    for (const count of new Set([1, 2, moves ?? 2, (moves ?? 2) + 1, (moves ?? 2) + 2])) {
      const guess = (figure) => button(pick(figure, square).type(String(count)), 0);
      const right = count === moves && answers.includes(square);
      say(guess, { step: 0, count, answers, right });
    }
  }
}

const counts = Array.from({ length: 90 }, (_, move) => move);
const times = (f, side) => counts.filter((move) => f.walkers[side].standing(move).has(f.square));
const together = (f) => common(times(f, 0), new Set(times(f, 1)))[0];

export const factClaims = new Claims([
  ["@", (f, at) => at === f.square],
  ["· a wall", (f) => f.grid.walls.has(f.square)],
  [
    `· (?:(?:from|to) the (?:nearest )?)?${PIECE}: (?:out of reach|# move~)`,
    (f, name, moves) => moves === times(f, sideOf(name))[0],
  ],
  ["· both can first be here after # move~", (f, move) => move === together(f)],
  [`· never both: the ${PIECE} cannot get here`, (f, name) => !times(f, sideOf(name)).length],
  [
    "· never both: one of them cannot move",
    (f) => together(f) === undefined && f.walkers.some(({ stuck }) => stuck),
  ],
  [
    `· never both: the ${PIECE} comes on even moves, the ${PIECE} on odd`,
    (f, ...names) =>
      names.every((name, parity) => times(f, sideOf(name)).every((move) => move % 2 === parity)),
  ],
]);

export async function checkFacts(known) {
  const say = await pair(known, factClaims);
  for (const square of known.grid.squares)
    say(
      (figure) => figure.point(square),
      { step: 0, square },
      (figure) => figure.note.split("\n")[0],
    );
}
