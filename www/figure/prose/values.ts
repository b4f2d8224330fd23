// What an `<output>` can show of a figure.

import { squareName } from "../../board/names.js";
import type { BoardMoment } from "../../engine/moment.js";
import { marksOf } from "../../picture/marks.js";
import { isAttributeName, writeSettings } from "../../settings/schema.js";
import { grouped } from "../../words/phrase.js";
import type { Controller } from "../controller.js";
import type { Solution } from "../solution.js";

export const VALUES = ["moves", "meeting", "step", "reached", "front"];
const NO_VALUE = "–";

/** On the first board: the squares that any wave has reached, and those that are vivid. */
function countOf(name: "reached" | "front", { story }: Solution, step: number): number | undefined {
  const [mark] = marksOf("squares", story.frame(step, 1).panes[0]?.marks ?? []);
  const { source, step: at, exact } = (mark?.moment ?? {}) as Partial<BoardMoment>;
  if (!source || at === undefined) return undefined;
  const { visited, sides } = source.counts(at);
  if (name === "reached") return visited;
  const fronts = sides.map(({ fresh, standing }, side) => {
    if (exact) return standing;
    return "queue" in source ? source.queue(side, at).indices.length : fresh;
  });
  return fronts.reduce((first, second) => first + second);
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
