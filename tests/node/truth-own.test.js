// What figures say of any moves, many ends and fire, against brute force and in both languages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Claims, quoted } from "../support/claims.js";
import { mount } from "../support/headless.js";
import { placeOf } from "../support/oracle.js";
import { layer, ownProblems, within } from "../support/own-problems.js";

const SIDE = { start: 0, target: 1, runner: 0, fire: 1 };
const END = "(from|short of) the (nearest )?(start|target)";
const NAMED = (noun) => `the (?:${noun} @|# ${noun}s)`;

const isDirected = ({ attributes }) => attributes.moves !== "0,1;1,0;0,-1;-1,0";
/** "From the target" would be false where the way back is longer, and "the start" where there are several. */
const words = (f, direction, nearest, end) =>
  (direction === "short of") === (end === "target" && isDirected(f)) &&
  !!nearest === f.ends[SIDE[end]].length > 1;
const names = (f, side, square, count) =>
  square ? `${f.ends[side]}` === square : f.ends[side].length === count;
const onRoute = (f, move, at) =>
  f.waves[0].get(at) === move && f.waves[1].get(at) === f.moves - move;
const isExit = (f, at, moves) =>
  f.goals.includes(at) && f.waves[0].get(at) === moves && moves === f.moves;
const visited = (f, depths) =>
  f.grid.open.filter((at) => depths.some((depth, side) => f.waves[side].get(at) <= depth)).length;
const landings = (f, side, at) => f.grid.open.filter((to) => f.joins[side](at, to));

/** Of a square's landings, those first reached in the next layer may be new, and the rest are not. */
function tookRightly(f, side, at, moves, fresh, listed = "") {
  const next = landings(f, side, at).filter((to) => f.waves[side].get(to) === moves + 1);
  const added = listed.split(", ").filter(Boolean);
  const isNew = (to) => next.includes(to) && !f.added[side].has(to);
  const holds = added.every(isNew) && next.filter(isNew).length === fresh && added.length === fresh;
  for (const to of added) f.added[side].add(to);
  return f.waves[side].get(at) === moves && holds;
}
const REST = "# new(?: \\(([a-z0-9, ]*)\\))?, \\d\\d* seen(?:, \\d\\d* blocked)?.";

const sentences = new Claims([
  [
    `Layer 0 (?:is the start, @|holds the # starts). Each new layer lies one move further out.`,
    (f, ...said) => names(f, 0, ...said),
  ],
  [
    `Two fronts begin, at ${NAMED("start")} and ${NAMED("target")}. (The second follows the moves in reverse|Each round, the smaller grows a layer).`,
    (f, start, starts, target, targets, how) =>
      names(f, 0, start, starts) &&
      names(f, 1, target, targets) &&
      how.includes("reverse") === isDirected(f),
  ],
  [
    "Already there: @ is both start and target, so it takes 0 moves.",
    (f, at) => f.ends.every((end) => end.includes(at)),
  ],
  [
    `# new square~ (?:is|are) # move~ ${END}. That makes # visited.`,
    (f, count, depth, direction, nearest, end, all) => {
      f.depths[SIDE[end]] = depth;
      const size = layer(f.waves[SIDE[end]], depth).length;
      return words(f, direction, nearest, end) && count === size && all === visited(f, f.depths);
    },
  ],
  [
    "The wave reaches the (nearest )?target @ in # move~, after visiting # square~.",
    (f, nearest, at, moves, all) =>
      !!nearest === f.goals.length > 1 && isExit(f, at, moves) && all === within(f.waves[0], moves),
  ],
  [
    "The fronts join on @: # + # = # move~, after visiting # square~.",
    (f, at, there, back, moves, all) =>
      onRoute(f, there, at) && moves === f.moves && all === visited(f, [there, back]),
  ],
  [
    "There is no path: the (start|target) is shut in, with no legal move.",
    (f, end) =>
      f.moves === undefined && f.waves[SIDE[end]].size === 1 && !(SIDE[end] && isDirected(f)),
  ],
  [
    "There is no path: no legal move lands on the target.",
    (f) => f.moves === undefined && f.waves[1].size === 1,
  ],
  [
    "There is no path: the wave from the (start|target)~ runs dry after # square~.",
    (f, end, count) => f.moves === undefined && f.waves[SIDE[end]].size === count,
  ],
  ["Move # of the route lands on @.", onRoute],
  ["It arrives on @ in # move~. No route is shorter.", isExit],
  [
    "The queue begins with (all the starts|the start alone|the runner alone). Each step takes its oldest square.",
    (f, what) => what.startsWith("all") === f.ends[0].length > 1 && !(f.exits && f.ends[1].length),
  ],
  [
    "One queue begins with the start(s?) and one with the target(s?). The shorter works through a whole layer.",
    (f, ...plurals) => plurals.every((plural, side) => !!plural === f.ends[side].length > 1),
  ],
  [
    `Take @, # move~ ${END}. (Its moves|Moves onto it): ${REST}`,
    (f, at, moves, direction, nearest, end, which, ...rest) =>
      words(f, direction, nearest, end) &&
      (which === "Moves onto it") === (direction === "short of") &&
      tookRightly(f, SIDE[end], at, moves, ...rest),
  ],
  [
    "That ends (?:the layer|tick #).",
    (f, tick) =>
      tick === undefined ||
      f.waves.every((wave, side) => layer(wave, tick).every((at) => f.added[side].has(at))),
  ],

  [
    "Tick 0: the runner is on @, and (?:# square~ (?:is|are) on fire. Both spread one move a tick|there is no fire).",
    (f, at, fires = 0) => at === f.ends[0][0] && fires === f.ends[1].length,
  ],
  [
    "Tick #: the fire takes # new square~, and the runner safely reaches #.",
    (f, tick, ...sizes) =>
      tick === f.step &&
      sizes.reverse().every((size, side) => layer(f.waves[side], tick).length === size),
  ],
  [
    "Tick #: the runner reaches # new square~.",
    (f, tick, size) => !f.ends[1].length && layer(f.waves[0], tick).length === size,
  ],
  ["The runner starts on @, which is already safe: 0 moves.", (f, at) => isExit(f, at, 0)],
  [
    "Tick #: the runner can get out (at the border, on|by the exit on) @.",
    (f, tick, how, at) => isExit(f, at, tick) && how.includes("exit") === f.exits.length > 0,
  ],
  ["There is no escape: the runner starts in the fire.", (f) => f.lost],
  [
    "There is no escape: the runner's wave runs dry after # square~, with (none on the border|no exit among them).",
    (f, count, what) =>
      f.moves === undefined &&
      count === f.waves[0].size &&
      what.includes("exit") === f.exits.length > 0,
  ],
  ["On tick # the runner lands on @.", (f, tick, at) => f.waves[0].get(at) === tick],
  ["It is safe on @ after # move~. No escape is quicker.", isExit],
  [
    "The fire and the runner each have a queue. On every tick the fire's layer goes first.",
    (f) => f.ends[1].length,
  ],
  [
    `Take the (runner|fire)'s @, from tick #. Its moves: ${REST}`,
    (f, name, ...rest) => tookRightly(f, SIDE[name], ...rest),
  ],
]);

const TELLINGS = [
  ["path", { search: "one-way" }],
  ["path", { search: "two-way" }],
  ["escape", {}],
];

const bothLanguages = async (attributes) => [
  await mount(attributes),
  await mount(attributes, { lang: "zh" }),
];

function assertTranslated(english, chinese) {
  assert.match(chinese, /\p{Script=Han}/u);
  assert.deepEqual(quoted(chinese), quoted(english), english);
}

test("every sentence is true, layer by layer and square by square", async () => {
  for (const [scene, telling] of TELLINGS) {
    for (const known of ownProblems(scene, 90)) {
      for (const by of ["layer", "square"]) {
        const attributes = { ...known.attributes, ...telling, by };
        const [english, chinese] = await bothLanguages(attributes);
        const depths = [0, telling.search === "two-way" ? 0 : -1];
        const facts = { ...known, attributes, depths, added: [new Set(), new Set()] };
        assert.equal(english.outcome.moves, known.moves);
        for (let step = 0; step <= english.steps; step++) {
          const { sentence } = english.seek(step);
          sentences.check(sentence, { ...facts, step });
          assertTranslated(sentence, chinese.seek(step).sentence);
        }
      }
    }
  }
  sentences.assertAllMade();
});

const inFront = (f, at) => f.waves[f.side].get(at) === f.depth - 1;
const isReached = (f, at) =>
  f.grid.open.some((near) => inFront(f, near) && f.joins[f.side](near, at));
const isFurther = (f, at) => !(f.waves[f.side].get(at) <= f.depth);
const backward = (f) => f.side === 1 && !f.exits && isDirected(f);

const replies = new Claims([
  ["No. @ is a wall.", (f, at) => f.grid.walls.has(at)],
  [
    "Right. @ is one move (from|short of) @.",
    (f, at, how, near) =>
      f.waves[f.side].get(at) === f.depth &&
      inFront(f, near) &&
      f.joins[f.side](near, at) &&
      (how !== "from") === backward(f),
  ],
  [
    "That is the whole layer: # square~.",
    (f, count) => count === layer(f.waves[f.side], f.depth).length,
  ],
  [
    "No. @ was already reached at #.",
    (f, at, moves) => f.waves[f.side].get(at) === moves && moves < f.depth,
  ],
  [
    "No. @ is not (?:a horse's|one) move from the front.",
    (f, at) => !backward(f) && !isReached(f, at) && isFurther(f, at),
  ],
  ["No. No move from @ lands on the front.", (f, at) => backward(f) && !isReached(f, at)],
  [
    "No. @ is the wrong colour for (?:an (?:odd|even) layer|tick \\d\\d*): every move changes colour.",
    (f, at) =>
      f.ends[f.side].every(
        (end) =>
          placeOf(end)
            .concat(placeOf(at), f.depth)
            .reduce((a, b) => a + b) % 2,
      ),
  ],
  [
    "No. The wall on @ blocks the horse's leg, so it cannot jump from @ to @.",
    (f, leg, from, to) => {
      const [near, far] = backward(f) ? [to, from] : [from, to];
      const gap = (a, b) =>
        placeOf(a)
          .map((at, axis) => Math.abs(at - placeOf(b)[axis]))
          .sort()
          .join();
      const shaped = gap(from, leg) === "0,1" && gap(leg, to) === "1,1" && gap(from, to) === "1,2";
      return (
        shaped && f.grid.walls.has(leg) && inFront(f, near) && far === f.at && !isReached(f, far)
      );
    },
  ],
  [
    "No. The fire is on @ by then, and it wins a tie.",
    (f, at) => f.side === 0 && isReached(f, at) && f.waves[1].get(at) <= f.depth,
  ],
]);

test("a layer prediction gives a true reason for every square", async () => {
  for (const [scene, telling] of TELLINGS.slice(1)) {
    for (const known of ownProblems(scene, 30)) {
      const attributes = { ...known.attributes, ...telling, predict: "layer" };
      const figure = await mount(attributes);
      if (scene === "escape" && known.ends[1].length && figure.steps) figure.press("Runner");
      for (const step of [0, 1]) {
        const { question } = figure.seek(step);
        const [, depth] = /(\d+)/.exec(question) ?? [];
        const facts = {
          ...known,
          attributes,
          step,
          depth: Number(depth),
          side: Number(/target/.test(question)),
        };
        for (const at of depth ? known.grid.squares : []) {
          await figure.tap(at);
          replies.check(figure.feedback, { ...facts, at });
          figure.press("Try again");
        }
      }
    }
  }
  replies.assertAllMade();
});

const verdicts = new Claims([
  ["Right. The shortest route takes # move~.", (f, moves) => isExit(f, f.at, moves)],
  ["Right. The runner is out on @ at tick #, and nowhere sooner.", isExit],
  [
    "No. (?:No number of moves will do|The runner gets to no way out in time).",
    (f) => f.moves === undefined,
  ],
  ["No. @ is (?:not a target|no way out).", (f, at) => !f.goals.includes(at)],
  [
    "No. (?:No route from start to target passes through @|The runner cannot get to @ in time).",
    (f) => !f.waves[0].has(f.at),
  ],
  [
    "No. A route through @ takes # + 0 moves, and there is a shorter one.",
    (f, at, moves) => f.waves[0].get(at) === moves && moves > f.moves,
  ],
  ["No. No route is as short as # move~.", (f, moves) => moves < f.moves],
  ["No. It takes fewer than # move~.", (f, moves) => moves > f.moves],
  [
    "No. The runner needs # move~ to reach @(, and another way out is nearer)?.",
    (f, moves, at, other) => f.waves[0].get(at) === moves && !!other === moves > f.moves,
  ],
  ["Your number was right.", (f) => f.moves === 2],
]);

test("a guess at the nearest target or the exit gets a true verdict", async () => {
  for (const [scene, telling] of [TELLINGS[0], TELLINGS[2]]) {
    for (const known of ownProblems(scene, 40).filter(({ goals }) => goals.length > 1)) {
      const attributes = { ...known.attributes, ...telling, predict: "meeting" };
      const figure = await mount(attributes);
      for (const at of [...known.goals.slice(0, 4), known.grid.open[5]]) {
        await figure.tap(at);
        figure.type("2").press("Check");
        verdicts.check(figure.feedback, { ...known, attributes, at });
        figure.press("Try again");
      }
    }
  }
  verdicts.assertAllMade();
});

test("the routes of a pointed square run the way that the piece moves", async () => {
  const figure = await mount("board=5x3&from=a1&to=e3&moves=1,0;0,1;-2,0");
  assert.equal(
    figure.point("d3").note.replaceAll("\u00a0", " "),
    "d3 · from the start: 5 moves · to the target: 1 move\na1 a2 b2 b3 c3 d3 · d3 e3",
  );
});

test("a mistake is refused by name where it makes no sense", async () => {
  for (const [query, message] of [
    ["scene=escape&mistake=alternate", /^mistake="alternate" belongs to another scene/],
    ["board=5&from=c3&fire=a1&mistake=touch", /^mistake="touch" belongs to another scene/],
    ["board=5&from=a1;b1&to=e5&mistake=touch", /^mistake="touch" is about two pieces, and from/],
  ])
    assert.match((await mount(query)).sentence, message);
});

test("parity excuses a mistake only between one pair of squares", async () => {
  const excuse = async (from) => {
    const figure = await mount(`board=8&from=${from}&to=h8&mistake=alternate`);
    return figure.seek(figure.story.answer).sentence;
  };
  assert.match(await excuse("a1"), /changes colour/);
  assert.doesNotMatch(await excuse("a1;a2"), /changes colour|all even/);
});
