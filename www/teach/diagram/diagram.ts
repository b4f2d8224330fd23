// Shows each pane's search as nodes and lines: always on a graph, and on a board with `view="tree"`.

import { isContrast } from "../../board/searches.js";
import type { Arrival, Searched } from "../../picture/nodes.js";
import type { Context, TeachingTool, Timeline } from "../context.js";
import { type Plan, planFor } from "./plan.js";

function arrivalsAt({ diagram, lanes, nodeOf }: Plan, turn: number): Searched["arrivals"] {
  const arrivals = diagram.nodes.map((): Arrival | undefined => undefined);
  for (const { side, keyOf, added, left, costs, moves, parents } of lanes) {
    for (let entry = 0; (added[entry] ?? Infinity) <= turn; entry++) {
      const node = nodeOf.get(keyOf(entry)) ?? 0;
      const known = arrivals[node];
      const value = costs[entry] ?? 0;
      const waits = (left[entry] ?? 0) > turn;
      const parent = moves[entry] ? nodeOf.get(keyOf(parents[entry] ?? 0)) : undefined;
      const arrival = known ?? { side, value, waits, parents: [] };
      if (!known || known.side !== side || value < known.value) arrival.parents[side] = parent;
      if (arrival.side === side) arrival.value = Math.min(arrival.value, value);
      arrival.waits ||= waits;
      arrivals[node] = arrival;
    }
  }
  return arrivals;
}

export function diagramTool(context: Context, timeline: Timeline): TeachingTool {
  const { logs, setup, words, mistake } = context;
  const { search, versus } = setup.settings;
  const panes = timeline.frame(0, 1).panes.map(({ marks }, pane) => {
    const isLayered = !isContrast(pane ? versus : search) && !(mistake === "stack" && !pane);
    const plan = planFor(context, logs.shownBy(marks).traced.trace, isLayered);
    // Every frame of a step asks for that step, and for the one before.
    const recent = new Map<number, Searched>();
    return (turn: number): Searched => {
      const searched = recent.get(turn) ?? {
        diagram: plan.diagram,
        arrivals: arrivalsAt(plan, turn),
      };
      if (recent.size > 3) recent.clear();
      recent.set(turn, searched);
      return searched;
    };
  });

  return {
    addTo(frame, step) {
      for (const [index, pane] of frame.panes.entries())
        pane.searched = panes[index]?.(logs.shownBy(pane.marks).turn);
      if (setup.display.view !== "tree") return;
      // Its rows would answer every question.
      frame.lifted = setup.activity.kind !== "predict" || step >= timeline.end;
      frame.hasTree = true;
      if (!frame.lifted) return;
      const notes = [words.key.first, words.key.none];
      frame.key = [
        ...frame.key.filter(({ label }) => !notes.includes(label)),
        { label: words.tree.key },
      ];
      if (context.solved.summary.method === "lockstep") frame.key.push({ label: words.tree.twice });
      for (const { searched } of frame.panes) {
        const { nodes = [], rows = [] } = searched?.diagram ?? {};
        const layers = rows.filter((name) => /\d/.test(name));
        const sizes = layers.map((_, row) => nodes.filter((node) => node.row === row).length);
        frame.description.push(words.tree.described(sizes));
      }
    },
  };
}
