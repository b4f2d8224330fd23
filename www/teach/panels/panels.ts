import type { Code } from "../../code/routine.js";
import { html } from "../../lit/index.js";
import type { Story } from "../../story/story.js";
import { type Classroom, type Frontier, overlaid, type Walkthrough } from "../classroom.js";
import { chartPanel } from "./chart.js";
import { codePanel } from "./code.js";
import type { Panel } from "./frame.js";
import { QueuePanel } from "./queue.js";
import realCodeStyles from "./real-code.css";

/** The queues of the search that the panels follow. */
function queuesOf(
  { base, say, solved }: Classroom,
  { story, mistake, traced }: Walkthrough,
): Frontier {
  const sides = solved.summary.growingSides;
  const title = base.searches.length > 1 ? say.queue.racing : say.queue.title(sides);
  return { pane: mistake ? 0 : story.panes.length - 1, title, traced, sides, holder: "queue" };
}

/** The story with its panels, if it has any: what waits under the board, and the rest beside it. */
export function withPanels(
  room: Classroom,
  walkthrough: Walkthrough,
  code: Code | undefined,
): Story {
  const { panels: asked, predict } = room.setup;
  const { story, mistake, contrast } = walkthrough;
  // Nobody can tell which square is next without the order in which they wait.
  const needed = predict === "square" && !mistake && !contrast;
  const frontiers =
    asked.includes("queue") || needed
      ? (walkthrough.frontiers ?? [queuesOf(room, walkthrough)])
      : [];
  const queues = frontiers.map((frontier) => new QueuePanel(room, walkthrough, frontier));
  const beside: Panel[] = [];
  if (asked.includes("code")) beside.push(codePanel(room, walkthrough, code));
  if (asked.includes("chart")) beside.push(chartPanel(room, walkthrough));
  if (!queues.length && !beside.length) return story;

  const rendered = (panels: Panel[], step: number) => panels.map((panel) => panel.render(step));
  return {
    ...story,
    panes: story.panes.map((pane, place) =>
      overlaid(pane, (step) =>
        queues.flatMap((queue) => (queue.frontier.pane === place ? queue.marks(step) : [])),
      ),
    ),
    panels: (step) => [...queues, ...beside].map((panel) => panel.view(step)),
    ...(queues.length && {
      under: (step: number) => html`<div class="under">${rendered(queues, step)}</div>`,
    }),
    ...(beside.length && { aside: (step: number) => html`${rendered(beside, step)}` }),
    // Real code has longer lines than words have.
    ...(code && { styles: realCodeStyles }),
  };
}
