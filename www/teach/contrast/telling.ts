// The sentences of a search that is not breadth-first, when it runs alone.

import { squareAt } from "../../board/squares.js";
import type { Turn } from "../../generated/engine.js";
import type { Phrase } from "../../words/phrase.js";
import type { Context } from "../context.js";
import { type Traced, withVerdict } from "../traced.js";
import { type Runner, runnerOf } from "./runner.js";

/** Depth-first: how many squares a turn backed out of before it entered its own. */
export const backedOut = ({ trace }: Traced, step: number, { distance }: Turn): number =>
  trace.sizes(0, step - 1).waiting + Math.sign(distance) - trace.sizes(0, step).waiting;

export function turnSentence(
  context: Context,
  { name: search, traced }: Runner,
  step: number,
): Phrase {
  const { name, layout } = context;
  const say = context.words.races;
  const turn = traced.turn(step);
  if (!turn) return say.opening[search as keyof typeof say.opening];
  const here = `{0 ${name(turn.square)}}`;
  const fresh = withVerdict(turn, "new");
  const arrived = step === traced.turns && traced.outcome.meeting;
  if (search !== "depth-first") {
    // It was first in the heap before this turn.
    const left = traced.trace.queue(0, step - 1).estimates[0] ?? 0;
    const guided = search === "a-star" && context.setup.problem.placed[1].length;
    const taken = guided ? say.takeBest(here, turn.distance, left) : say.take(here, turn.distance);
    return taken + (arrived ? say.target : say.joins(fresh.length));
  }
  const back = backedOut(traced, step, turn);
  const parent = squareAt(traced.queues(step)[0].indices.at(-2) ?? 0, layout.width);
  const retreat = turn.distance ? say.backUp(back, name(parent)) : say.nextStart;
  // A student who is asked for the next square must not be told it.
  const onward =
    fresh[0] &&
    (context.setup.activity.kind === "predict"
      ? say.choices(fresh.length)
      : say.onward(fresh.length, name(fresh[0])));
  const ahead = onward ?? say.deadEnd;
  return (back ? retreat : "") + say.enter(here, turn.distance) + (arrived ? say.target : ahead);
}

/** What it found, held against breadth-first search or, for A*, against Dijkstra. */
export function conclusion(context: Context, { name: search, traced, costs }: Runner): Phrase {
  const { solved, terrain } = context;
  const say = context.words.races;
  const { moves, meeting, status } = traced.outcome;
  const { turns } = traced;
  if (status === "flooded") {
    const most = traced.trace.distances(0).reduce((most, each) => Math.max(most, each));
    return search === "depth-first"
      ? say.plumbed(turns, most, solved.summary.rounds - 1)
      : say.priced(turns, most);
  }
  if (moves === undefined || !meeting) return say.noPath(turns);
  const named = context.name(meeting);
  const fewest = solved.outcome.moves ?? 0;
  if (search === "depth-first")
    return say.reaches(named, moves, turns) + (fewest < moves ? say.fewest(fewest) : say.lucky);
  const found = say.cheapest(named, costs.at(-1) ?? 0, moves, turns);
  if (search === "a-star")
    return found + say.unguided(runnerOf(context, "dijkstra", solved).traced.turns);
  return (
    found + (terrain.isUneven ? say.dearer(fewest, terrain.costOf(solved.route())) : say.noMud)
  );
}
