// Checks what figures say of depth-first search, costs, heaps, parents and counts.

import assert from "node:assert/strict";
import { assertTranslated, Claims, inBoardWords } from "./claims.js";
import {
  depthFirst,
  lateEntries,
  leastCosts,
  lineage,
  queueParents,
  walks,
  within,
} from "./contrasts.js";
import { mount } from "./headless.js";
import { nameOf, nearest, squareOf } from "./oracle.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const costOf = (f, route) => sum(route.slice(1).map((to, move) => f.price(to, route[move])));
const least = (f) => nearest(f.costs, f.goals);
const now = (f) => f.deep.entered[f.step - 1];
const before = (f) => f.deep.entered[f.step - 2];
const isPriced = (f, cost, truth) => (f.isUneven ? cost === truth : cost === undefined);
/** The routes that the textbook queue may give: one for each nearest target. */
const queueRoutes = (f) =>
  f.goals
    .filter((goal) => f.waves[0].get(goal) === f.moves)
    .map((goal) => lineage(queueParents(f), goal));
/** The squares that cost less than the answer must be taken by Dijkstra, and those that cost more cannot be. */
const dijkstraTakes = (f, count) =>
  count > within(f.costs, least(f) - 1) && count <= within(f.costs, least(f));

function takes(f, at, cost) {
  const fresh = !f.taken.has(at);
  f.taken.add(at);
  f.here = at;
  return fresh && f.costs.get(at) === cost;
}

/** The moves from the square just taken that give a square a lower cost than it has so far. */
function improves(f, count = 0) {
  const offer = (to) => f.costs.get(f.here) + f.price(to, f.here);
  const better = f.onward(f.here).filter((to) => offer(to) < (f.known.get(to) ?? Infinity));
  for (const to of better) f.known.set(to, offer(to));
  return better.length === count;
}

function results(f, name, moves, cost, taken) {
  if (name === "BFS")
    return (
      moves === f.moves &&
      taken === within(f.waves[0], moves - 1) &&
      queueRoutes(f).some((route) => isPriced(f, cost, costOf(f, route)))
    );
  if (name.startsWith("Depth"))
    return (
      moves === f.deep.route.length - 1 &&
      taken === f.deep.entered.length &&
      isPriced(f, cost, costOf(f, f.deep.route))
    );
  return (
    moves >= f.moves &&
    isPriced(f, cost, least(f)) &&
    (name === "Dijkstra" ? dijkstraTakes(f, taken) : taken <= within(f.costs, least(f)))
  );
}

const NAME = "(BFS|Depth-first search|Dijkstra|A\\*)";
const opens = (search) => (f) => f.step === 0 && f.attributes.search === search;

export const sentences = new Claims([
  [
    "Depth-first search goes down the first unvisited move, and backs up only when there is none.",
    opens("depth-first"),
  ],
  [
    "Back up # square~, to @.",
    (f, count, at) => now(f).calls.at(-2) === at && before(f).calls.at(-1 - count) === at,
  ],
  [
    "Back up all the way, and go on with the next start.",
    (f) => now(f).calls.length === 1 && f.step > 1,
  ],
  [
    "Enter @, # move~ deep.",
    (f, at, depth) => now(f).square === at && now(f).calls.length === depth + 1,
  ],
  [
    "Of its # unvisited moves, the first is @.",
    (f, count, at) => now(f).unvisited.length === count && now(f).unvisited[0] === at,
  ],
  ["Its one unvisited move is @.", (f, at) => `${now(f).unvisited}` === at],
  ["It has no unvisited move: a dead end.", (f) => !now(f).unvisited.length],
  [
    "It is a target, so the search stops.",
    (f) => f.goals.includes(f.here ?? now(f).square) && f.step === f.answer - 1,
  ],
  [
    "Depth-first search reaches @ in # move~, after entering # square~.",
    (f, at, moves, count) =>
      f.deep.route.at(-1) === at &&
      f.deep.route.length === moves + 1 &&
      f.deep.entered.length === count,
  ],
  ["BFS needs only #.", (f, moves) => moves === f.moves && moves < f.deep.route.length - 1],
  [
    "No route is shorter here, but it does not promise that.",
    (f) => f.moves === f.deep.route.length - 1,
  ],
  [
    "There is no path: the search runs dry after # square~.",
    (f, count) => f.moves === undefined && count === f.waves[0].size,
  ],
  [
    "It has entered all # square~ in reach, and gone # move~ deep. By BFS, none is more than # away.",
    (f, count, deepest, farthest) =>
      count === f.waves[0].size &&
      deepest === Math.max(...f.deep.entered.map(({ calls }) => calls.length - 1)) &&
      farthest === Math.max(...f.waves[0].values()),
  ],
  [
    "Move # of the route lands on @(?:, which makes a cost of #)?.",
    (f, move, at, cost) =>
      f.route[move] === at &&
      f.step === f.answer + move &&
      isPriced(f, cost, costOf(f, f.route.slice(0, move + 1))),
  ],

  [
    "Dijkstra's algorithm keeps the waiting squares in a heap, and always takes the cheapest.",
    opens("dijkstra"),
  ],
  [
    "A\\* adds to each square's cost the moves that it still needs at least, and takes the lowest total.",
    opens("a-star"),
  ],
  [
    "Take @, at cost #: nothing that waits is cheaper.",
    (f, at, cost) =>
      takes(f, at, cost) &&
      [...f.known].every(([square, known]) => f.taken.has(square) || known >= cost),
  ],
  [
    "Take @: cost # + at least # to go = #, and no total that waits is lower.",
    (f, at, cost, left, total) => {
      const rising = total >= (f.total ?? 0);
      f.total = total;
      return (
        takes(f, at, cost) &&
        total === cost + left &&
        left <= (f.waves[1].get(at) ?? Infinity) &&
        rising
      );
    },
  ],
  ["(?:None|#) of its moves joins? the heap.", improves],
  [
    "The cheapest route to @ costs #, in # move~. The search took # square~.",
    (f, at, cost, moves, count) =>
      f.route.at(-1) === at &&
      cost === least(f) &&
      cost === costOf(f, f.route) &&
      moves === f.route.length - 1 &&
      count === f.taken.size,
  ],
  [
    "BFS finds # move~, at a cost of #.",
    (f, moves, cost) =>
      moves === f.moves && queueRoutes(f).some((route) => costOf(f, route) === cost),
  ],
  ["With no mud, BFS finds as cheap a one.", (f) => !f.isUneven && least(f) === f.moves],
  ["Dijkstra takes #.", dijkstraTakes],
  [
    "All # square~ in reach have their least cost, and the dearest costs #.",
    (f, count, cost) => count === f.costs.size && cost === Math.max(...f.costs.values()),
  ],

  [`${NAME} and ${NAME} each take one square a step.`, (f) => f.step === 0],
  [
    "Each search takes one square a step, and has taken #.",
    (f, count) => count === f.step && f.titles.every((title) => title.endsWith(`: ${count} taken`)),
  ],
  [
    `${NAME} has finished. ${NAME} takes another square, which makes #.`,
    (f, _, __, count) =>
      count === f.step &&
      f.titles.filter((title) => title.endsWith(`: ${count} taken`)).length === 1,
  ],
  [`${NAME} finds # move~(?: at cost #)?, after exploring # square~.`, results],
  [
    "Both find that there is no path: the order cannot change which squares are in reach.",
    (f) => f.moves === undefined,
  ],
  ["Both take the same # square~, each in its own order.", (f, count) => count === f.waves[0].size],
]);

const plainly = (text) => text.replace(/(?<=\d),(?=\d{3})/g, "");
const namesOf = (route) =>
  Array.from({ length: route.length }, (_, move) => nameOf(...route.at(move)));

/** Both languages of a figure, and a way to check that they quote the same at a step. */
async function twins(attributes) {
  const figure = await mount(attributes);
  const chinese = await mount({ ...attributes, lang: "zh" });
  return {
    figure,
    said(step) {
      const sentence = plainly(figure.seek(step).sentence);
      assertTranslated(sentence, plainly(chinese.seek(step).sentence));
      return inBoardWords(sentence, attributes);
    },
  };
}

export async function checkRace(own, goals, search, versus) {
  const attributes = {
    ...own.attributes,
    to: goals.join(";"),
    search,
    ...(versus && { versus }),
  };
  const { figure, said } = await twins(attributes);
  const f = {
    ...own,
    goals,
    attributes,
    costs: leastCosts(own),
    deep: depthFirst(own, goals),
    answer: figure.story.answer,
    taken: new Set(),
    known: new Map(own.ends[0].map((start) => [start, 0])),
    route: namesOf(figure.story.result.route),
  };
  for (f.step = 0; f.step <= figure.steps; f.step++) {
    const sentence = said(f.step);
    f.titles = figure.titles;
    sentences.check(sentence, f);
  }
  assert.equal(
    figure.outcome.cost,
    own.isUneven && f.route.length ? costOf(own, f.route) : undefined,
  );
}

export async function checkCost(own) {
  const { figure, said } = await twins({ ...own.attributes, search: "one-way" });
  const cost = costOf(own, namesOf(figure.marks("route")[0].route));
  const cheapest = least({ ...own, costs: leastCosts(own) });
  const ending = cheapest < cost ? `and the cheapest ${cheapest}` : "which here is also the least";
  assert.ok(said(figure.step).endsWith(` BFS ignores mud: this route costs ${cost}, ${ending}.`));
  assert.equal(figure.outcome.cost, cost);
}

export async function checkParents(own, search) {
  const { figure, said } = await twins({
    ...own.attributes,
    search,
    parents: "",
    by: own.moves % 2 ? "square" : "layer",
  });
  const { answer } = figure.story;
  const moves = own.moves ?? 0;
  const parents = [queueParents(own), queueParents(own, 1)];
  const all = Uint32Array.from(own.grid.squares.keys());
  for (const side of [0, 1]) {
    const shown = figure
      .seek(answer - moves)
      .marks("parents")[0]
      .of(side, all);
    for (const [index, square] of own.grid.squares.entries())
      assert.equal(
        own.name(shown[index]),
        (figure.shows(square).presences[side] && parents[side].get(square)) || square,
      );
  }
  assert.equal(figure.steps, answer + moves);
  if (!moves) return;
  const meeting = nameOf(...figure.outcome.meeting);
  const halves = [
    lineage(parents[0], meeting),
    search === "two-way" ? lineage(parents[1], meeting) : [meeting],
  ];
  const arrows = halves.flatMap((half) =>
    half
      .slice(1)
      .map((child, move) => [child, half[move]])
      .reverse(),
  );
  for (const [arrow, [child, parent]] of arrows.entries()) {
    assert.ok(
      said(answer - moves + arrow + 1).startsWith(
        `Follow the arrow from ${child} back to its parent, ${parent}.`,
      ),
    );
    assert.equal(sum(figure.marks("trail").map(({ arrows }) => arrows)), arrow + 1);
    assert.deepEqual(
      [figure.counter, figure.marks("route")],
      [`Move ${arrow + 1} of ${moves}`, []],
    );
  }
  assert.deepEqual(namesOf(figure.seek(figure.steps).marks("route")[0].route), [
    ...halves[0],
    ...halves[1].toReversed().slice(1),
  ]);
}

export async function checkRouteCounts(own) {
  const { figure, said } = await twins({
    ...own.attributes,
    search: "two-way",
    numbers: "routes",
  });
  const { number } = figure.marks("squares")[0];
  for (const side of [0, 1])
    for (const [square, moves] of own.waves[side])
      assert.equal(number(squareOf(square), side), String(walks(own, moves, side).get(square)));
  if (own.moves === undefined) return;
  const total = sum(own.goals.map((goal) => Number(walks(own, own.moves).get(goal) ?? 0)));
  assert.ok(
    said(figure.step)
      .split(" BFS ignores")[0]
      .endsWith(
        total > 1 ? ` There are ${total} shortest routes.` : " No other route is as short.",
      ),
  );
}

export async function checkLateMark(own) {
  const { figure, said } = await twins({ ...own.attributes, mistake: "late-mark" });
  const entries = lateEntries(own, own.goals);
  const { answer } = figure.story;
  const squares = new Set(entries).size;
  const verdict =
    own.moves === undefined ? "Both find that there is no path" : `Both answer ${own.moves} move`;
  assert.ok(said(answer).startsWith(verdict));
  assert.ok(
    said(answer).includes(
      entries.length > squares ? " entries in the queue for " : "no square is queued twice",
    ),
  );
  assert.deepEqual(figure.titles.map(plainly), [
    `✗ Marked late: ${entries.length} queued`,
    `✓ Marked at once: ${squares} queued`,
  ]);
  for (let step = 1; step < Math.min(answer, 40); step++) {
    const again = entries.indexOf(entries[step - 1]) < step - 1;
    assert.ok(
      said(step).startsWith(
        `Mistaken search: take ${entries[step - 1]}${again ? " again" : ""}, and`,
      ),
    );
  }
}
