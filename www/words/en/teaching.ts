// Stepping by square, the panels, the mistakes and the questions.

import { MAX_LATE_ENTRIES } from "../../generated/limits.js";
import { counted, grouped } from "../phrase.js";
import type { Vocabulary } from "./vocabulary.js";

const moves = (count: number): string => counted(count, "move");

export const teaching = ({ place, ground, blockedKey }: Vocabulary) => ({
  turn: {
    key: ["+ new", "= already seen", ...blockedKey],
    rest: (names: string[], seen: number, blocked: number) =>
      `${names.length ? ` (${names.join(", ")})` : ""}, ${seen} seen${blocked ? `, ${blocked} blocked` : ""}.`,
    race: (turns: number, twoWayDone: boolean, oneWayDone: boolean) =>
      twoWayDone || oneWayDone
        ? `${twoWayDone ? "Two-way has finished. One-way" : "One-way has finished. Two-way"} takes another ${place}, which makes ${grouped(turns)}.`
        : `Each search takes one ${place} a step, and has taken ${grouped(turns)}.`,
  },
  queue: {
    title: (count: number): string => (count > 1 ? "Queues" : "Queue"),
    stack: "Stack",
    heap: "Heap",
    ranks: { dijkstra: "cheapest first", "a-star": "lowest cost + estimate first" },
    racing: "Two-way's queues",
    order: "oldest → newest",
    onStack: (count: number) => `${grouped(count)} on the stack`,
    waiting: (count: number) => (count ? `${grouped(count)} waiting` : "empty"),
    entry: (square: string, distance: number) => `${square}, layer ${grouped(distance)}`,
    stacked: (square: string, count: number) => `${square}, reached in ${moves(count)}`,
    tooLarge: "The queue is shown on boards of up to 300×300 squares.",
  },
  code: {
    title: "Algorithm",
    mistaken: "Mistaken algorithm",
    dialects: { pseudo: "Words", python: "Python", cpp: "C++" },
    copy: "Copy program",
    copyRight: "Copy the right one",
    copied: "Copied",
    byHand: "The browser did not allow copying. Select the program and copy it.",
    fresh: (count: number) => `${grouped(count)} new`,
    cheaper: (count: number) => `${grouped(count)} yes`,
    recovery: [
      `route = [the ${place} found]`,
      "while its last has a parent:",
      "add that parent",
      "reverse the route",
    ],
  },
  chart: {
    racing: "Two-way",
    right: "Right search",
    value: (layer: string, squares: string) => `${layer}: ${squares}`,
    part: (found: number, all: number) => `${grouped(found)} of ${grouped(all)}`,
  },
  mistakes: {
    moves: (label: string, count: number | undefined) =>
      `${label}: ${count === undefined ? "no path" : moves(count)}`,
    meeting: (label: string, count: number | undefined) =>
      `${label}: ${count === undefined ? "never" : moves(count)}`,
    waiting: (count: number | undefined) =>
      `The mistaken search has stopped, and answers ${count === undefined ? "that there is no path" : moves(count)}. The right one takes another ${place}.`,
    noPath: `Both find that there is no path: the order cannot change which ${place}s are in reach.`,
    same: (count: number) => `Both answer {m ${moves(count)}}`,
    luck: {
      colour:
        ". This piece changes colour on every move, so no route is just one move too long. Try the king.",
      parity:
        ". This piece's routes between two squares are all even or all odd, so none is just one move too long. Try the king.",
      catchable:
        ": the mistake is lucky here. Drag either side elsewhere, and try to catch it out.",
      uncaught: `: the mistake is lucky here, and fails on other ${ground}s.`,
    },
    touch: {
      wrong: "✗ Areas touch",
      right: "✓ Pieces meet",
      flaw: (square: string, count: number, piece: string) =>
        `The areas touch on {m ${square}} after ${moves(count)}, but the ${piece} may not wait, and cannot be there just then.`,
      truth: (count: number | undefined) =>
        count === undefined ? " They never meet." : ` They meet after {m ${moves(count)}}.`,
      neither: "The search ends before the areas touch, so both answer that they never meet.",
    },
    alternate: {
      wrong: `✗ Single ${place}s`,
      right: "✓ Whole layers",
      start: `The mistaken search takes one ${place} from each end in turn, and stops at first contact. The right one finishes each layer.`,
      left: "Mistaken search: ",
      differs: (claimed: number, truth: number) =>
        `Single ${place}s answer ${moves(claimed)}, but {m ${grouped(truth)}} are enough. It stopped in mid-layer, and the rest held a shorter route.`,
    },
    stack: {
      wrong: "✗ Stack",
      right: "✓ Queue",
      start: `The mistaken search takes its newest ${place} first. The right one takes its oldest.`,
      left: "Mistaken search: ",
      took: (square: string, side: number, count: number, fresh: number) =>
        `Take {${side} ${square}}, which it reached in ${moves(count)}. Its moves: ${fresh} new`,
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
    layer: {
      how: `Mark them on the ${ground}, by tapping or with the arrow keys and Enter.`,
      next: "Next layer",
      reached: (square: string, from: string, backward: boolean) =>
        `${square} is one move ${backward ? "short of" : "from"} ${from}.`,
      hobbled: (from: string, to: string, leg: string) =>
        `The wall on ${leg} blocks the horse's leg, so it cannot jump from ${from} to ${to}.`,
      already: (square: string, distance: number) =>
        `${square} was already reached at ${grouped(distance)}.`,
      far: (square: string, piece: "king" | "knight" | "horse" | "leaper" | undefined) =>
        `${square} is not ${piece ? `a ${piece}'s` : "one"} move from the front.`,
      farBack: (square: string) => `No move from ${square} lands on the front.`,
      complete: (size: number, wrong: number) =>
        `${size ? `That is the whole layer: ${counted(size, place)}` : "Right: the layer is empty"}${wrong ? `, with ${grouped(wrong)} marked wrongly` : ""}.`,
      missed: (count: number, named: string[][], backward: boolean) =>
        `You missed ${grouped(count)}: ${named.map(([square, from], index) => `${square}${index ? "" : " is one move"} ${backward ? "short of" : "from"} ${from}`).join(", ")}${count > named.length ? ". Pick any other to see why" : ""}.`,
    },
    square: {
      ask: `Which ${place} is taken next?`,
      how: `Pick it on the ${ground}, or in the queue.`,
      show: "Show me",
      oldest: (square: string) => `${square} had waited longest in its queue.`,
      behind: (square: string, ahead: number) =>
        `${square} must wait: ${counted(ahead, place)} joined the queue before it.`,
      otherQueue: (square: string) => `${square} is in the other queue, and `,
      unfinished: (side: string) => `the ${side}'s layer is not finished.`,
      taken: (square: string) => `${square} has already left the queue.`,
      unreached: (square: string) => `${square} has not been reached, so it is not in the queue.`,
    },
    meeting: {
      how: `Pick a ${place}, type a number, and check.`,
      howMany: "Type a number, and check.",
      yours: "your guess",
      chosen: (square: string) => `Your ${place} is {m ${square}}. Type a number, and check.`,
      needSquare: `First pick a ${place} on the ${ground}.`,
      needNumber: "Type a whole number, such as 4.",
      none: "No number of moves will do.",
      some: `It can be done, as the ${ground} now shows.`,
      rightNumber: " Your number was right.",
    },
  },
});

/** The mistake of marking a square when it is taken. */
export const lateMark = ({ place, roomier }: Vocabulary) => ({
  wrong: "✗ Marked late",
  right: "✓ Marked at once",
  title: (label: string, entries: number) => `${label}: ${grouped(entries)} queued`,
  key: ["+ not marked", "= marked", "×2 queued twice"],
  start: `The mistaken search marks a ${place} when it takes it. The right one marks it as it joins the queue.`,
  took: (square: string, again: boolean, added: number, waiting: number) =>
    `Mistaken search: take ${square}${again ? " again" : ""}, and queue its ${counted(added, "unmarked move")}. That leaves ${grouped(waiting)} waiting.`,
  stopped: (entries: number) =>
    `The mistaken search is stopped at ${grouped(MAX_LATE_ENTRIES)} queue entries. The right one needs ${grouped(entries)} in all.`,
  found: (moves: number) => `Both answer {m ${counted(moves, "move")}}`,
  noPath: "Both find that there is no path",
  flooded: `Both reach the same ${place}s`,
  exploded: (wrong: number, right: number) =>
    `, but late marks put ${grouped(wrong)} entries in the queue for ${grouped(right)} ${place}s: one that waits can be queued again.`,
  lucky: `, and no ${place} is queued twice here. Try ${roomier}.`,
});
