// What an `<output>` can show of a figure.

import { squareName } from "../../board/names.js";
import { SIDES, type SideIndex } from "../../board/squares.js";
import type { BoardMoment } from "../../engine/moment.js";
import type { Search } from "../../generated/engine.js";
import { marksOf } from "../../picture/marks.js";
import { isAttributeName, writeSettings } from "../../settings/schema.js";
import { grouped } from "../../words/phrase.js";
import type { Controller } from "../controller.js";
import type { Solution } from "../solution.js";

export const VALUES = ["moves", "meeting", "step", "reached", "front"];
const NO_VALUE = "–";

type Source = BoardMoment["source"];

function frontOf({ source, step, exact }: BoardMoment, side: number): Uint32Array {
  if ("queue" in source) return source.queue(side, step).indices;
  const { depth, reached } = source.counts(step).sides[side as SideIndex];
  if (!reached) return new Uint32Array();
  return exact ? source.reachable(side, depth) : source.layer(side, depth);
}

function reachedBy(source: Source, step: number, side: number): Uint32Array {
  if ("queue" in source) {
    const { indices, added } = source.entries(side);
    return indices.filter((_, entry) => (added[entry] ?? 0) <= step);
  }
  const { reached } = source.counts(step).sides[side as SideIndex];
  return (source as Search).layers(side).subarray(0, reached);
}

/** On the first board: the squares that any wave has reached, or those that are vivid. Each counts once. */
function countOf(name: "reached" | "front", { story }: Solution, step: number): number | undefined {
  const [mark] = marksOf("squares", story.frame(step, 1).panes[0]?.marks ?? []);
  const moment = mark?.moment as BoardMoment | undefined;
  if (!moment?.source) return undefined;
  // Only waves that move at once run through each other.
  if (name === "reached" && !story.searches[0]?.summary.ticks)
    return moment.source.counts(moment.step).visited;
  const lists = SIDES.map((side) =>
    name === "front" ? frontOf(moment, side) : reachedBy(moment.source, moment.step, side),
  );
  const all = Uint32Array.from(lists.flatMap((list) => [...list])).sort();
  return all.filter((index, place) => index !== all[place - 1]).length;
}

/** Undefined for a name that means nothing. */
export function shownValue(name: string, figure: Controller): string | undefined {
  const { player, shown } = figure;
  const { story, setup } = shown.last as Solution;
  const { status, moves, meeting } = story.outcome;
  if (name === "step") return grouped(player.step);
  if (name === "meeting")
    return meeting ? squareName(meeting, setup.problem.layout) : player.words.key.nowhere;
  if (name === "moves") {
    const farthest =
      status === "flooded" ? (story.searches[0]?.summary.rounds ?? 1) - 1 : undefined;
    const count = moves ?? farthest;
    return count === undefined ? "∞" : grouped(count);
  }
  if (name === "reached" || name === "front") {
    const count = countOf(name, shown.awake as Solution, player.step);
    return count === undefined ? NO_VALUE : grouped(count);
  }
  if (!isAttributeName(name)) return undefined;
  const resolved = writeSettings({ ...setup.display, ...setup.settings });
  return figure.state[name] ?? resolved[name] ?? figure.host.attributes()[name] ?? NO_VALUE;
}
