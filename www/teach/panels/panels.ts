import { html, type TemplateResult } from "lit-html";
import type { Scene } from "../../scenes/scene.js";
import { overlaid } from "../marks.js";
import type { Classroom, Story } from "../story.js";
import { chartPanel } from "./chart.js";
import { codePanel } from "./code.js";
import { QueuePanel } from "./queue.js";

/** The scene with its panels beside it, if it has any. */
export function withPanels(room: Classroom, story: Story): Scene {
  const { panels: asked, predict } = room.setup;
  const { scene, mistake } = story;
  // Nobody can tell which square is next without the order in which they wait.
  const queue =
    asked.includes("queue") || (predict === "square" && !mistake)
      ? new QueuePanel(room, story)
      : undefined;
  const panels: ((step: number) => TemplateResult)[] = [];
  if (queue) panels.push((step) => queue.render(step));
  if (asked.includes("code")) panels.push(codePanel(room, story));
  if (asked.includes("chart")) panels.push(chartPanel(room, story));
  if (!panels.length) return scene;

  const followed = mistake ? 0 : scene.panes.length - 1;
  return {
    ...scene,
    panes: scene.panes.map((pane, place) =>
      queue && place === followed ? overlaid(pane, (frame) => queue.light(frame)) : pane,
    ),
    aside: (step) => html`${panels.map((panel) => panel(step))}`,
  };
}
