// A search that is not breadth-first, or any two on one timeline. Each takes one square a step.

import { isContrast, type SearchName, weighsCosts } from "../../board/searches.js";
import { reversed } from "../../board/squares.js";
import type { Solved } from "../../engine/solved.js";
import type { Mark, Pane } from "../../picture/marks.js";
import type { KeyEntry } from "../../story/frame.js";
import type { Inspection, Story } from "../../story/story.js";
import type { Square } from "../../types.js";
import type { Phrase } from "../../words/phrase.js";
import type { Context, Frontier, Timeline } from "../context.js";
import { answerStep, keyWith, type MarksAt, tracedEnding, turnStory, turnsThen } from "../turns.js";
import { type Runner, runnerOf } from "./runner.js";
import { conclusion, turnSentence } from "./telling.js";

function marksOfRunner(context: Context, runner: Runner, answer: number): MarksAt {
  const { name, traced, costs, weighs } = runner;
  const ending = tracedEnding(context, traced, weighs ? (move) => costs[move] : undefined);
  const marksAt = turnsThen(context, traced, answer, ending);
  if (name !== "depth-first") return marksAt;
  return (step, blend) => {
    const marks = marksAt(step, blend);
    const turn = traced.turn(step);
    if (!turn || step >= answer) return marks;
    // The stack is a route from a start, and the point of the picture.
    const stack = context.solved.routeOf(traced.queues(step)[0].indices.slice(-turn.distance - 1));
    const line: Mark = { kind: "route", route: stack, side: 0, spares: turn.square };
    return [line, ...marks.filter(({ kind }) => kind !== "move" && kind !== "spotlight")];
  };
}

function keyOf({ setup, words }: Context, runners: Runner[], stories: Story[]): KeyEntry[] {
  const { keys, names } = words.races;
  const weighing = runners.filter(({ weighs }) => weighs).map(({ name }) => names[name]);
  const [ownNumbers = "", ...signs] = keys[weighing.length ? "heap" : "depth-first"];
  const isMixed = runners.length > 1 && weighing.length < 2;
  const mixedNumbers = weighing.length ? keys.costs(weighing) : keys.moves;
  const usual = [isMixed ? mixedNumbers : ownNumbers];
  const numbers = { auto: usual, distance: usual, order: [words.key.order], none: [], routes: [] };
  const notes = [...numbers[setup.display.numbers], ...(runners.length > 1 ? [] : signs)];
  // Of the two keys, a two-way search's has more colours.
  const candidates = stories.map((story) => keyWith(story, notes));
  return candidates.reduce((longest, key) => (key.length > longest.length ? key : longest));
}

function frontierOf({ words }: Context, runner: Runner, pane: number, racing: boolean): Frontier {
  const { name, traced, sides } = runner;
  const { queue } = words.teaching;
  const holder = isContrast(name) ? name : "queue";
  const titles = {
    queue: queue.title(sides),
    "depth-first": queue.stack,
    dijkstra: queue.heap,
    "a-star": queue.heap,
  };
  const title = racing ? `${words.races.names[name]} · ${titles[holder]}` : titles[holder];
  return { pane, traced, sides, holder, title };
}

/** `rival` is the scene's story of the second search, if there is one. */
export function race(context: Context, rival?: Story): Timeline {
  const { base, setup, solved, terrain, logs, name, contrast, words } = context;
  const say = words.races;
  const stories = rival ? [base, rival] : [base];
  const searches = [setup.settings.search, setup.settings.versus] as SearchName[];
  const runners = stories.map((story, pane) =>
    runnerOf(context, searches[pane] as SearchName, story.searches[0] as Solved),
  );
  const [first, second] = runners as [Runner, Runner?];
  const answer = answerStep(...runners.map(({ traced }) => traced));
  const moves = Math.max(...runners.map(({ traced }) => traced.outcome.moves ?? 0));
  const marks = runners.map((runner) => marksOfRunner(context, runner, answer));

  function title({ name, traced, cost }: Runner, step: number): string {
    const found = traced.outcome.moves;
    const hasEnded = step > traced.turns || step >= answer;
    if (found !== undefined && hasEnded) return say.finished(say.names[name], found, cost);
    return say.taken(say.names[name], Math.min(step, traced.turns));
  }

  const panes = (step: number, blend: number): Pane[] =>
    runners.map((runner, pane) => ({
      marks: marks[pane]?.(step, blend) ?? [],
      title: second && title(runner, step),
    }));

  function results(): Phrase {
    const { status } = first.traced.outcome;
    if (status !== "found")
      return status === "flooded" ? say.flooded(Math.max(0, answer - 1)) : say.neither;
    const result = ({ name, traced, cost }: Runner) =>
      say.result(say.subjects[name], traced.outcome.moves ?? 0, cost, traced.turns);
    return words.joined(runners.map(result));
  }

  // It may take another search, so it waits until it is shown.
  let ending: Phrase | undefined;
  function sentence(step: number): Phrase {
    const move = step - answer;
    if (move >= 0 && (second || move === 0 || move === moves)) {
      ending ??= second ? results() : conclusion(context, first);
      return ending;
    }
    if (move > 0)
      return say.walk(move, name(first.route.at(move)), first.cost && first.costs[move]);
    if (!second) return turnSentence(context, first, step);
    const [done, other] = step > first.traced.turns ? [first, second] : [second, first];
    if (step > done.traced.turns)
      return say.waiting(say.subjects[done.name], say.subjects[other.name], step);
    return step ? say.both(step) : say.versus(say.subjects[first.name], say.subjects[second.name]);
  }

  /** Beside the fewest moves, what this search made of the square in the end. */
  function inspect(square: Square, step: number): Inspection | undefined {
    const found = base.inspect(square, step);
    if (!found || second) return found && { ...found, routes: [] };
    const { trace, turns } = first.traced;
    const route = reversed(solved.routeOf(trace.ancestry(turns, false, 0, ...square)));
    if (route.length)
      found.facts.unshift(
        first.weighs
          ? say.square.cost(terrain.costOf(route))
          : say.square.entered(route.length - 1),
      );
    return { facts: found.facts, routes: [route] };
  }

  const { cost, route, traced } = first;
  // How deep depth-first search finds a square is not its distance.
  const distances =
    contrast &&
    weighsCosts(contrast) &&
    (() => logs.add(solved.search.contrast(contrast, terrain.mud, true)).trace.distances(0));
  return {
    ...turnStory(context, {
      answer,
      moves,
      key: keyOf(context, runners, stories),
      panes,
      sentence,
    }),
    outcome: { ...traced.outcome, ...(cost !== undefined && { cost }) },
    result: { route, ...(distances && { distances }) },
    inspect,
    traced,
    end: answerStep(traced),
    frontiers: runners.map((runner, pane) => frontierOf(context, runner, pane, !!second)),
    followed: second && say.names[first.name],
    roundAt: (step) => traced.roundOf(step),
    stepOf: (round) => traced.endOf(round),
  };
}
