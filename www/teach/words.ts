// The teaching tools' words in English. Other languages must have exactly this shape.

import type { Pair } from "../engine/records.js";
import { counted, grouped } from "../words/phrase.js";

const pair = (first: string, second: string): Pair<string> => [first, second];
const parity = (odd: boolean): string => (odd ? "odd" : "even");
const moves = (count: number): string => counted(count, "move");

export const en = {
  pieces: pair("{0 king}", "{1 knight}"),
  ends: pair("{0 start}", "{1 target}"),
  errors: {
    target: "This exercise needs a target, and a flood has none.",
    scene: (mistake: string) => `mistake="${mistake}" belongs to another scene than this board's`,
  },
  turn: {
    key: ["+ new", "= already seen", "× blocked"],
    counter: (now: number, last: number) => `Square ${grouped(now)} of ${grouped(last)}`,
    start: {
      "one-way": "The queue begins with the {0 start} alone. Each step takes its oldest square.",
      "two-way":
        "One queue begins with the {0 start} and one with the {1 target}. The shorter works through a whole layer.",
      rescue:
        "The {0 king} and the {1 knight} each have a queue. A square may join it twice: once on an even tick, once on an odd.",
    },
    take: (square: string, side: number, distance: number, whose: string, rescue: boolean) =>
      rescue
        ? `Take the ${whose}'s {${side} ${square}}, from tick ${grouped(distance)}.`
        : `Take {${side} ${square}}, ${moves(distance)} from the ${whose}.`,
    fresh: (count: number) => ` Its moves: ${count} new`,
    freshOnTicks: (count: number, odd: boolean) =>
      ` Its moves: ${count} new on an ${parity(odd)} tick`,
    rest: (names: string[], seen: number, blocked: number) =>
      `${names.length ? ` (${names.join(", ")})` : ""}, ${seen} seen${blocked ? `, ${blocked} blocked` : ""}.`,
    layerDone: " That ends the layer.",
    tickDone: (tick: number) => ` That ends tick ${grouped(tick)}.`,
    race: (turns: number, twoWayDone: boolean, oneWayDone: boolean) =>
      twoWayDone || oneWayDone
        ? `${twoWayDone ? "Two-way has finished. One-way" : "One-way has finished. Two-way"} has taken ${counted(turns, "square")}, and goes on.`
        : `Each search takes one square a step, and has taken ${grouped(turns)}.`,
  },
  queue: {
    title: (count: number): string => (count > 1 ? "Queues" : "Queue"),
    stack: "Stack",
    order: "oldest → newest",
    pieces: pair("{0 King}", "{1 Knight}"),
    ends: pair("{0 Start}", "{1 Target}"),
    layer: (count: number, distance: number) => `${grouped(count)} in layer ${grouped(distance)}`,
    tick: (count: number, tick: number) => `${grouped(count)} at tick ${grouped(tick)}`,
    waiting: (count: number) => (count ? `${grouped(count)} waiting` : "empty"),
    entry: (square: string, distance: number) => `${square}, layer ${grouped(distance)}`,
    parity: "A square can join twice: even and odd ticks.",
    tooLarge: "The queue is shown on boards of up to 300×300 squares.",
  },
  code: {
    title: "Algorithm",
    mistaken: "Mistaken algorithm",
    lines: {
      queue: "queue = [start]",
      queues: "queues = [start], [target]",
      pieceQueues: "queues = [king], [knight]",
      stack: "stack = [start]",
      front: "front = {start}",
      fronts: "fronts = {start}, {target}",
      starts: "king, knight = their starts",
      whileQueue: "while queue is not empty:",
      whileStack: "while stack is not empty:",
      whileFront: "while front is not empty:",
      whileBoth: "while neither is empty:",
      ticks: "for tick = 1, 2, 3, …:",
      layer: "for the layer now in it:",
      shorterLayer: "for the shorter one's layer:",
      eachLayer: "for each queue's layer:",
      otherQueue: "switch to the other queue",
      oldest: "take the oldest",
      newest: "take the newest",
      moves: "for each of its moves:",
      pairs: "for each (move, tick % 2):",
      skip: "skip if wall or seen",
      enqueue: "else mark and queue",
      push: "else mark and push",
      grow: "front = its unseen moves",
      growSmaller: "grow the smaller a layer",
      kingMoves: "king = its moves",
      knightMoves: "knight = its moves",
      targetMarked: "stop if target is marked",
      targetInFront: "stop if target is in it",
      bothMarked: "stop if both mark a square",
      pairInBoth: "stop if they can coincide",
      share: "stop if they share a square",
      areasTouch: "stop if their areas touch",
      never: "give up if stuck or done",
      noPath: "there is no path",
      flooded: "all in reach are marked",
    },
  },
  chart: {
    title: "Squares in each layer",
    exact: "Squares on each tick",
    value: (layer: number, squares: string) => `Layer ${grouped(layer)}: ${squares}`,
  },
  mistakes: {
    moves: (label: string, count: number | undefined) =>
      `${label}: ${count === undefined ? "no path" : moves(count)}`,
    ticks: (label: string, tick: number | undefined) =>
      `${label}: ${tick === undefined ? "never" : `tick ${grouped(tick)}`}`,
    waiting: (count: number | undefined) =>
      `The mistaken search has stopped, and answers ${count === undefined ? "that there is no path" : moves(count)}. The right one goes on.`,
    noPath: "Both find that there is no path: the order cannot change which squares are in reach.",
    lucky: (count: number) =>
      `Both answer {m ${moves(count)}}: the mistake is lucky on this board. Move an end, and try to catch it out.`,
    touch: {
      wrong: "✗ Areas touch",
      right: "✓ Pieces meet",
      flaw: (square: string, tick: number, piece: string) =>
        `The areas touch on {m ${square}} at tick ${grouped(tick)}, but the ${piece} may not wait, and cannot be there on that tick.`,
      truth: (tick: number | undefined) =>
        tick === undefined ? " They never meet." : ` They meet at {m tick ${grouped(tick)}}.`,
      same: (tick: number) =>
        `Both answer {m tick ${grouped(tick)}}: the mistake is lucky on this board. Move a piece, and try to catch it out.`,
      neither: "The search ends before the areas touch, so both answer that they never meet.",
    },
    alternate: {
      wrong: "✗ Single squares",
      right: "✓ Whole layers",
      start:
        "The mistaken search takes one square from each end in turn, and stops at first contact. The right one finishes each layer.",
      left: "Mistaken search: ",
      differs: (claimed: number, truth: number) =>
        `Single squares answer ${moves(claimed)}, but {m ${grouped(truth)}} are enough. It stopped in mid-layer, and the rest held a shorter route.`,
      safe: (count: number) =>
        `Both answer {m ${moves(count)}}. This piece changes colour on every move, so no route is just one move too long. Try the king.`,
    },
    stack: {
      wrong: "✗ Stack",
      right: "✓ Queue",
      start: "The mistaken search takes its newest square first. The right one takes its oldest.",
      left: "Mistaken search: ",
      differs: (claimed: number, truth: number) =>
        `The stack answers ${moves(claimed)}, but {m ${grouped(truth)}} are enough. Out of order, a first arrival need not be the shortest.`,
    },
  },
  predict: {
    title: "Prediction",
    yes: "Right. ",
    no: "No. ",
    check: "Check",
    again: "Try again",
    over: "The search is over.",
    blank: "not marked",
    wall: (square: string) => `${square} is a wall.`,
    counter: {
      tick: (now: number) => `Tick ${grouped(now)}`,
      layer: (now: number) => `Layer ${grouped(now)}`,
      square: (now: number) => `Square ${grouped(now)}`,
    },
    layer: {
      ask: (end: string, depth: number) => `Which new squares are ${moves(depth)} from the ${end}?`,
      askTick: (piece: string, tick: number) =>
        `Which new squares does the ${piece} reach on tick ${grouped(tick)}?`,
      askExact: (piece: string, tick: number) =>
        `Where can the ${piece} be on tick ${grouped(tick)} exactly?`,
      how: "Mark them on the board, by tapping or with the arrow keys and Enter.",
      next: "Next layer",
      swap: pair("King", "Knight"),
      reached: (square: string, from: string) => `${square} is one move from ${from}.`,
      already: (square: string, distance: number) =>
        `${square} was already reached at ${grouped(distance)}.`,
      colour: (square: string, odd: boolean, ticks: boolean) =>
        `${square} is the wrong colour for an ${parity(odd)} ${ticks ? "tick" : "layer"}: every move changes colour.`,
      far: (square: string, piece: "king" | "knight" | "leaper") =>
        `${square} is not a ${piece}'s move from the front.`,
      complete: (size: number, wrong: number) =>
        `${size ? `That is the whole layer: ${counted(size, "square")}` : "Right: the layer is empty"}${wrong ? `, with ${grouped(wrong)} marked wrongly` : ""}.`,
      missed: (count: number, named: string[][]) =>
        `You missed ${grouped(count)}: ${named.map(([square, from], place) => `${square}${place ? "" : " is one move"} from ${from}`).join(", ")}${count > named.length ? ". Pick any other to see why" : ""}.`,
    },
    square: {
      ask: "Which square is taken next?",
      how: "Pick it on the board, or in the queue.",
      show: "Show me",
      oldest: (square: string) => `${square} had waited longest in its queue.`,
      behind: (square: string, ahead: number) =>
        `${square} must wait: ${counted(ahead, "square")} joined the queue before it.`,
      otherQueue: (square: string) => `${square} is in the other queue, and `,
      unfinished: (side: string) => `the ${side}'s layer is not finished.`,
      order: (side: string) => `it is the ${side}'s turn.`,
      shorter: (side: string) =>
        `the shorter goes next, or the start's in a tie: now the ${side}'s.`,
      taken: (square: string) => `${square} has already left the queue.`,
      unreached: (square: string) => `${square} has not been reached, so it is not in the queue.`,
    },
    meeting: {
      ask: {
        rescue: "Where and when can they first {m meet}?",
        "two-way": "Where do the fronts {m join}, and how long is the route?",
        "one-way": "How many moves does the shortest route take?",
      },
      how: "Pick a square, type a number, and check.",
      howMany: "Type a number, and check.",
      tick: "Tick",
      moves: "Moves",
      never: "Never",
      noPath: "No path",
      yours: "your guess",
      chosen: (square: string) => `Your square is {m ${square}}. Type a number, and check.`,
      needSquare: "First pick a square on the board.",
      needNumber: "Type a whole number, such as 4.",
      met: (square: string, tick: number) =>
        `Both can be on {m ${square}} at tick ${grouped(tick)}, and nowhere sooner.`,
      joined: (count: number) => `The shortest route takes ${moves(count)}.`,
      none: "No number of moves will do.",
      some: "It can be done, as the board now shows.",
      rightNumber: " Your number was right.",
      unreachable: (square: string, piece: string) => `The ${piece} can never reach ${square}.`,
      tooFar: (square: string, piece: string, count: number) =>
        `The ${piece} needs ${moves(count)} to reach ${square}.`,
      colour: (square: string, odd: boolean) =>
        `${square} is the wrong colour for the {1 knight} on an ${parity(odd)} tick.`,
      outOfStep: (square: string, piece: string, tick: number) =>
        `The ${piece} may not wait, and no walk of exactly ${moves(tick)} ends on ${square}.`,
      stuck: "One of them has no legal move, and may not wait.",
      sooner: (square: string, tick: number) =>
        `Both can be on ${square} at tick ${grouped(tick)}, but they can meet sooner.`,
      noRoute: (square: string) => `No route from start to target passes through ${square}.`,
      detour: (square: string, there: number, back: number) =>
        `A route through ${square} takes {0 ${grouped(there)}} + {1 ${grouped(back)}} moves, and there is a shorter one.`,
      offSeam: (square: string, there: number) =>
        `${square} is on a shortest route, ${moves(there)} from the {0 start}, but the fronts join elsewhere.`,
      tooFew: (count: number) => `No route is as short as ${moves(count)}.`,
      tooMany: (count: number) => `It takes fewer than ${moves(count)}.`,
    },
  },
};

export type TeachWords = typeof en;
