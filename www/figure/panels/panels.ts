// A frame's panels as HTML: the queues under the board, and the rest beside it.

import { html, nothing } from "../../lit/index.js";
import type { Frame } from "../../story/frame.js";
import type { Player } from "../player.js";
import { chart } from "./chart.js";
import { code } from "./code.js";
import { queue } from "./queue.js";
import { working } from "./working.js";

export function panelsUnder({ panels, tones }: Frame): unknown {
  const queues = panels.flatMap((panel) => (panel.kind === "queue" ? [queue(panel, tones)] : []));
  return queues.length ? html`<div class="under">${queues}</div>` : nothing;
}

export function panelsBeside({ panels, tones }: Frame, player: Player): unknown {
  const beside = panels.flatMap((panel) => {
    if (panel.kind === "code") return [code(panel, player)];
    if (panel.kind === "chart") return [chart(panel, tones)];
    return panel.kind === "working" ? [working(panel)] : [];
  });
  return beside.length ? html`<div class="aside">${beside}</div>` : nothing;
}
