import { html } from "lit-html";
import type { Story } from "../../story/story.js";
import { type Classroom, overlaid, type Walkthrough } from "../classroom.js";
import { chartPanel } from "./chart.js";
import { codePanel } from "./code.js";
import type { Panel } from "./frame.js";
import { QueuePanel } from "./queue.js";

/** The story with its panels beside it, if it has any. */
export function withPanels(room: Classroom, walkthrough: Walkthrough): Story {
  const { panels: asked, predict } = room.setup;
  const { story, mistake } = walkthrough;
  // Nobody can tell which square is next without the order in which they wait.
  const queue =
    asked.includes("queue") || (predict === "square" && !mistake)
      ? new QueuePanel(room, walkthrough)
      : undefined;
  const panels: Panel[] = queue ? [queue] : [];
  if (asked.includes("code")) panels.push(codePanel(room, walkthrough));
  if (asked.includes("chart")) panels.push(chartPanel(room, walkthrough));
  if (!panels.length) return story;

  const followed = mistake ? 0 : story.panes.length - 1;
  return {
    ...story,
    panes: story.panes.map((pane, place) =>
      queue && place === followed ? overlaid(pane, (step) => queue.marks(step)) : pane,
    ),
    panels: (step) => panels.map((panel) => panel.view(step)),
    aside: (step) => html`${panels.map((panel) => panel.render(step))}`,
  };
}
