// The panels that a setup asks for.

import type { Story } from "../../story/story.js";
import type { Context, Frontier, TeachingTool, Timeline } from "../context.js";
import type { Recovery } from "../recovery.js";
import { chartTool } from "./chart.js";
import { codeTool } from "./code.js";
import { QueueTool } from "./queue.js";

/** The queues of the search that the panels follow. */
function queuesOf({ base, words, solved, mistake }: Context, { traced }: Timeline): Frontier {
  const say = words.teaching.queue;
  const sides = solved.summary.growingSides;
  const title = base.searches.length > 1 ? say.racing : say.title(sides);
  return { pane: mistake ? 0 : base.searches.length - 1, title, traced, sides, holder: "queue" };
}

/** `pick` takes a student's answer, which may be given in the queue. */
export function panelTools(
  context: Context,
  timeline: Timeline,
  recovery: Recovery,
  pick: Story["pick"],
): TeachingTool[] {
  const { activity, display } = context.setup;
  const tools: TeachingTool[] = [];
  // Nobody can tell which square is next without the order in which they wait.
  const needsQueue =
    activity.kind === "predict" && activity.question === "square" && !context.contrast;
  if (display.panels.includes("queue") || needsQueue) {
    const frontiers = timeline.frontiers ?? [queuesOf(context, timeline)];
    tools.push(...frontiers.map((frontier) => new QueueTool(context, timeline, frontier, pick)));
  }
  if (display.panels.includes("code")) tools.push(codeTool(context, timeline, recovery));
  if (display.panels.includes("chart")) tools.push(chartTool(context, timeline));
  return tools;
}
