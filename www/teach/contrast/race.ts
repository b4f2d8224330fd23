// A search that is not breadth-first, or any two on one timeline. Each takes one square a step.

import { isContrast } from "../../engine/contrasts.js";
import { listedRoute, squareAt } from "../../engine/squares.js";
import type { Mark, Pane } from "../../picture/marks.js";
import type { Inspection, KeyEntry, Story } from "../../story/story.js";
import { pacing } from "../../story/walk.js";
import type { Square } from "../../types.js";
import type { Phrase } from "../../words/phrase.js";
import { answerStep, tracedEnding, turnPane, turnSeconds } from "../by-square.js";
import type { Classroom, Frontier, Walkthrough } from "../classroom.js";
import { type Runner, runnerOf, type SearchName } from "./runner.js";
import { conclusion, turnSentence } from "./telling.js";
import { contrastWords } from "./words.js";

function paneOf(room: Classroom, runner: Runner, answer: number): Pane {
  const { name, traced, route, costs, weighs } = runner;
  const ending = tracedEnding(room, traced, route, weighs ? (move) => costs[move] : undefined);
  const pane = turnPane(room, traced, answer, ending, 0);
  if (name !== "depth-first") return pane;
  return {
    marks(step, blend) {
      const [marks, turn] = [pane.marks(step, blend), traced.turn(step)];
      if (!turn || step >= answer) return marks;
      // The stack is a route from a start, and the point of the picture.
      const stack = room.solved.routeOf(traced.queues(step)[0].indices.slice(-turn.distance - 1));
      const line: Mark = { kind: "route", route: stack, side: 0, spares: turn.square };
      return [line, ...marks.filter(({ kind }) => kind !== "move" && kind !== "spotlight")];
    },
  };
}

function keyOf(
  { base, language, setup, words }: Classroom,
  runners: Runner[],
  stories: Story[],
): KeyEntry[] {
  const { keys, names } = contrastWords[language];
  const swatches = (stories.find(({ key }) => key.length > base.key.length) ?? base).key.filter(
    ({ swatch }) => swatch,
  );
  const weighing = runners.filter(({ weighs }) => weighs).map(({ name }) => names[name]);
  const [own, ...signs] = keys[weighing.length ? "heap" : "depth-first"];
  const shared = weighing.length > 1 ? own : weighing.length ? keys.costs(weighing) : keys.moves;
  const numbers = { order: [words.key.order], none: [], routes: [] }[setup.numbers as string];
  const notes = runners.length > 1 ? (numbers ?? [shared]) : [...(numbers ?? [own]), ...signs];
  return [...swatches, ...notes.map((label = "") => ({ label }))];
}

/** `stories` are the plain ones: of each search, or of the one-way search where it is not breadth-first. */
export function race(room: Classroom, searches: SearchName[], stories: Story[]): Walkthrough {
  const { base, solved, terrain, words, logs, size, name } = room;
  const say = contrastWords[room.language];
  const runners = searches.map((search, place) =>
    runnerOf(room, search, stories[place]?.searches[0] ?? solved),
  );
  const [first, second] = runners as [Runner, Runner?];
  const answer = answerStep(runners.map(({ traced }) => traced));
  const turns = Math.max(0, answer - 1);
  const steps = answer + Math.max(...runners.map(({ traced }) => traced.outcome.moves ?? 0));

  const title = ({ name, traced, cost }: Runner, step: number) => {
    const { moves } = traced.outcome;
    return moves !== undefined && (step > traced.turns || step >= answer)
      ? say.finished(say.names[name], moves, cost)
      : say.taken(say.names[name], Math.min(step, traced.turns));
  };

  function raced(): Phrase {
    const { status } = first.traced.outcome;
    if (status !== "found") return status === "flooded" ? say.flooded(turns) : say.neither;
    const result = ({ name, traced, cost }: Runner) =>
      say.result(say.subjects[name], traced.outcome.moves ?? 0, cost, traced.turns);
    return runners.map(result).join(room.language === "en" ? " " : "");
  }

  let concluded: Phrase | undefined;
  function sentence(step: number): Phrase {
    const move = step - answer;
    if (move >= 0 && (second || !move || step === steps)) {
      concluded ??= second ? raced() : conclusion(room, first);
      return concluded;
    }
    if (move > 0)
      return say.walk(move, name(first.route.at(move)), first.cost && first.costs[move]);
    if (!second) return turnSentence(room, first, step);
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
    const way = Array.from(trace.ancestry(turns, false, 0, ...square), (index) =>
      squareAt(index, size.width),
    );
    const route = listedRoute(way.reverse());
    const own = first.weighs
      ? say.square.cost(terrain.costsOf(route).at(-1) ?? 0)
      : say.square.entered(way.length - 1);
    return { facts: way.length ? [own, ...found.facts] : found.facts, routes: [route] };
  }

  const frontiers = runners.map(({ name, traced }, pane): Frontier => {
    const sides = stories[pane]?.searches[0]?.summary.growingSides ?? 1;
    const own =
      name === "depth-first"
        ? room.say.queue.stack
        : isContrast(name)
          ? room.say.queue.heap
          : room.say.queue.title(sides);
    return {
      pane,
      traced,
      sides,
      holder: isContrast(name) ? name : "queue",
      title: second ? `${say.names[name]} · ${own}` : own,
    };
  });

  const contrast = isContrast(first.name) ? first.name : undefined;
  const { cost, route, traced } = first;
  return {
    traced,
    contrast,
    frontiers,
    end: answerStep([traced]),
    roundAt: (step) => traced.roundOf(step),
    stepOf: (round) => traced.endOf(round),
    story: {
      ...base,
      outcome: { ...traced.outcome, ...(cost !== undefined && { cost }) },
      route,
      ...(contrast && {
        table: () =>
          logs.add(() => solved.search.contrast(contrast, terrain.mud, true)).trace.distances(),
      }),
      steps,
      answer,
      panes: runners.map((runner) => ({
        ...paneOf(room, runner, answer),
        ...(second && { title: (step: number) => title(runner, step) }),
      })),
      key: keyOf(room, runners, stories),
      seconds: (step) => (step < answer ? turnSeconds(turns) : pacing(answer, steps)(step)),
      sentence,
      inspect,
      counter: (step) =>
        step > answer
          ? words.counter.move(step - answer, steps - answer)
          : room.say.turn.counter(Math.min(step, turns), turns),
    },
  };
}
