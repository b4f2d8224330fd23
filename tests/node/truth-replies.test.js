// The replies to predictions, and the facts about a square, against brute force and in both languages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Claims, quoted } from "../support/claims.js";
import { mount, squareOf } from "../support/headless.js";
import { common, isDark } from "../support/oracle.js";
import { BOARDS, problem } from "../support/problems.js";

const sideOf = (name) => ({ start: 0, target: 1, king: 0, knight: 1 })[name];
const PIECE = "(start|target|king|knight)";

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
    assert.deepEqual(quoted(chinese), quoted(english), english);
  };
}

const pick = (square) => (figure) => figure.story.pick(squareOf(square), figure.step);
const button = (figure, place) => figure.click(figure.all(".answers button").at(place));
const sample = (squares, turn) => squares.filter((_, place) => (place + turn) % 5 === 0);

test("the replies about the next square", async () => {
  const waiting = (f, side) => f.now.queues[side].map(({ square }) => square);
  const lengths = (f, side) => [side, 1 - side].map((each) => f.now.queues[each].length);
  const between = (f, name) => sideOf(name) === f.next.side && f.now.round < f.next.round;
  const tied = (f, name) => between(f, name) && new Set(lengths(f, 0)).size === 1;
  const claims = new Claims([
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
  for (const kind of ["one-way", "two-way", "rescue"]) {
    for (const board of BOARDS) {
      const known = problem(board, kind, { predict: "square" });
      const say = await pair(known, claims);
      for (const [step, next] of known.search.turns.slice(1, 12).entries()) {
        const now = known.search.turns[step];
        const heads = now.queues.flatMap((queue) => queue[0]?.square ?? []);
        for (const square of [...heads, ...sample(board.grid.squares, step).slice(0, 3)])
          say(pick(square), { step, now, next, right: square === next.square });
      }
    }
  }
  claims.assertAllMade();
});

test("the questions and replies about the next layer", async () => {
  const leads = (f, from, to) =>
    f.front.includes(from) && f.grid.moves(f.walker.piece, from).includes(to);
  const asked = (f, name, depth) => sideOf(name) === f.side && depth === f.depth;
  const missed = (f, at, from) => f.layer.includes(at) && leads(f, from, at);
  const claims = new Claims([
    ...VERDICTS,
    WALL,
    [
      `Which new squares are # move~ from the ${PIECE}\\?`,
      (f, depth, name) => asked(f, name, depth),
    ],
    [
      `Which new squares does the ${PIECE} reach on tick #\\?`,
      (f, ...said) => !f.exact && asked(f, ...said),
    ],
    [
      `Where can the ${PIECE} be on tick # exactly\\?`,
      (f, ...said) => f.exact && asked(f, ...said),
    ],
    ["(?:, )?@ (?:is one move )?from @.?", missed],
    [
      "@ was already reached at #.",
      (f, at, moves) => moves < f.depth && f.walker.distances.get(at) === moves,
    ],
    [
      "@ is the wrong colour for an (odd|even) (?:layer|tick): every move changes colour.",
      (f, at, parity) =>
        (parity === "odd") === (f.depth % 2 === 1) &&
        (isDark(at) === isDark(f.walker.start)) === (parity === "odd") &&
        f.grid.open.every((from) =>
          f.grid.moves(f.walker.piece, from).every((to) => isDark(to) !== isDark(from)),
        ),
    ],
    [
      "@ is not (?:a (king|knight|leaper)'s|one) move from the front.",
      (f, at, piece) =>
        (piece ?? "") === f.walker.piece.replace("0,1", "").replace(/\d,\d/, "leaper") &&
        !f.front.some((from) => leads(f, from, at)),
    ],
    ["That is the whole layer: # square~.", (f, count) => f.right && count === f.layer.length],
    ["Right: the layer is empty.", (f) => !f.layer.length],
    ["You missed #:", (f, count) => count === f.layer.length],
    ["Pick any other to see why.", (f) => f.layer.length > 3],
  ]);
  for (const [kind, view, side] of [
    ["flood"],
    ["two-way"],
    ["rescue", "first", 0],
    ["rescue", "exact", 0],
    ["rescue", "exact", 1],
  ]) {
    for (const board of BOARDS) {
      const known = problem(board, kind, { predict: "layer", view });
      const say = await pair(known, claims);
      const turnTo = (figure) => side === 0 && button(figure, 0);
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
        say((figure) => [turnTo(figure), button(figure, -2)], facts);
        for (const square of sample(board.grid.squares, step))
          say((figure) => [turnTo(figure), pick(square)(figure)], {
            ...facts,
            right: facts.layer.includes(square),
          });
      }
    }
  }
  claims.assertAllMade();
});

test("the replies about the meeting", async () => {
  const can = (f, side, at, tick) => f.walkers[side].standing(tick).has(at);
  const both = (f, at, tick) => can(f, 0, at, tick) && can(f, 1, at, tick);
  const far = (f, at) => f.walkers.map(({ distances }) => distances.get(at));
  const claims = new Claims([
    ...VERDICTS,
    [
      "Both can be on @ at tick #, and nowhere sooner.",
      (f, at, tick) => both(f, at, tick) && tick === f.moves,
    ],
    [
      "Both can be on @ at tick #, but they can meet sooner.",
      (f, at, tick) => both(f, at, tick) && tick > f.moves,
    ],
    [`The ${PIECE} can never reach @.`, (f, name, at) => far(f, at)[sideOf(name)] === undefined],
    [
      `The ${PIECE} needs # move~ to reach @.`,
      (f, name, moves, at) => far(f, at)[sideOf(name)] === moves && moves > f.count,
    ],
    [
      "@ is the wrong colour for the knight on an (odd|even) tick.",
      (f, at, parity) =>
        (parity === "odd") === (f.count % 2 === 1) &&
        (isDark(at) === isDark(f.walkers[1].start)) === (parity === "odd"),
    ],
    [
      "The king may not wait, and no walk of exactly # move~ ends on @.",
      (f, tick, at) => !can(f, 0, at, tick),
    ],
    [
      "One of them has no legal move, and may not wait.",
      (f) => f.walkers.some(({ stuck }) => stuck),
    ],
    ["The shortest route takes # move~.", (f, moves) => moves === f.moves],
    ["No number of moves will do.", (f) => f.moves === undefined],
    ["It can be done, as the board now shows.", (f) => f.moves !== undefined],
    ["No route from start to target passes through @.", (f, at) => far(f, at).includes(undefined)],
    [
      "A route through @ takes # + # moves, and there is a shorter one.",
      (f, at, there, back) =>
        String(far(f, at)) === String([there, back]) && there + back > f.moves,
    ],
    [
      "@ is on a shortest route, # move~ from the start, but the fronts join elsewhere.",
      (f, at, there) =>
        String(far(f, at)) === String([there, f.moves - there]) && !f.ends.includes(at),
    ],
    ["No route is as short as # move~.", (f, moves) => moves < f.moves],
    ["It takes fewer than # move~.", (f, moves) => moves > f.moves],
    ["Your number was right.", (f) => f.count === f.moves],
  ]);
  for (const kind of ["one-way", "two-way", "rescue"]) {
    for (const board of BOARDS) {
      const known = problem(board, kind, { predict: "meeting" });
      const { moves, walkers, search } = known;
      const say = await pair(known, claims);
      const areas =
        kind === "rescue"
          ? walkers.map((each) => each.standing(moves ?? 0))
          : search.turns.at(-1).areas;
      const ends = kind === "one-way" ? [board.starts[1]] : common(...areas);
      say((figure) => button(figure, -1), { step: 0, right: moves === undefined });
      const others = kind === "one-way" ? [] : [...board.starts, ...sample(board.grid.open, 0)];
      for (const square of new Set([...ends, ...others])) {
        for (const count of new Set([1, moves ?? 2, (moves ?? 2) + 1, (moves ?? 2) + 2])) {
          const guess = (figure) => [pick(square)(figure), button(figure.type(String(count)), 0)];
          say(guess, { step: 0, count, ends, right: count === moves && ends.includes(square) });
        }
      }
    }
  }
  claims.assertAllMade();
});

test("the facts about the square that is pointed at", async () => {
  const ticks = Array.from({ length: 90 }, (_, tick) => tick);
  const times = (f, side) => ticks.filter((tick) => f.walkers[side].standing(tick).has(f.square));
  const together = (f) => common(times(f, 0), new Set(times(f, 1)))[0];
  const claims = new Claims([
    ["@", (f, at) => at === f.square],
    ["· a wall", (f) => f.grid.walls.has(f.square)],
    [
      `· (?:from the )?${PIECE}: (?:out of reach|# move~)`,
      (f, name, moves) => moves === times(f, sideOf(name))[0],
    ],
    ["· both can first be here at tick #", (f, tick) => tick === together(f)],
    [`· never both: the ${PIECE} cannot get here`, (f, name) => !times(f, sideOf(name)).length],
    [
      "· never both: one of them cannot move",
      (f) => together(f) === undefined && f.walkers.some(({ stuck }) => stuck),
    ],
    [
      `· never both: the ${PIECE} comes on even ticks, the ${PIECE} on odd`,
      (f, ...names) =>
        names.every((name, parity) => times(f, sideOf(name)).every((tick) => tick % 2 === parity)),
    ],
  ]);
  for (const kind of ["two-way", "rescue"]) {
    for (const board of BOARDS) {
      const say = await pair(problem(board, kind), claims);
      for (const square of board.grid.squares)
        say(
          (figure) => figure.point(square),
          { step: 0, square },
          (figure) => figure.note.split("\n")[0],
        );
    }
  }
  claims.assertAllMade();
});
