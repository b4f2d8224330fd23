// A figure's mud: read from its attribute, edited by strokes, and written back.

import type { Freeable } from "../engine/resumable.js";
import { engine } from "../engine/slot.js";
import type { Route } from "../engine/squares.js";
import type { Board, Mud } from "../generated/engine.js";
import { USUAL_MUD_COST } from "../generated/limits.js";
import { Reader } from "../story/reader.js";
import type { Context, Source } from "../story/scene.js";
import { buildWalls, isGenerated } from "../story/walls.js";
import { fromTop } from "../words/axes.js";

export interface Terrain {
  mud: Mud;
  /** What a muddy square costs. It is absent where the problem has no mud. */
  mudCost: number | undefined;
  /** What a route has cost after each of its moves, from 0. */
  costsOf(route: Route): number[];
}

/** The muddy squares as a board's walls. It also spells out the setup's `mud`. */
function readPatches(
  { setup, reader, words }: Context,
  source: Source,
  keep: (board: Board) => void,
): Board {
  const { size: { width, height, axes } = { width: 1, height: 1 }, attributes } = setup;
  const text = attributes.mud ?? "";
  // Mud that an edit leaves alone is still written for the board before it.
  const old = "mud" in (source.changes ?? {}) || isGenerated(text) ? undefined : source.editedOn;
  const written = new (engine().Board)(old?.width ?? width, old?.height ?? height);
  keep(written);
  buildWalls(written, text, old ? new Reader({}, words, old) : reader, "mud");
  const patches = written.resized(width, height, fromTop(axes));
  keep(patches);
  const strokes = setup.scene.options.includes("mud") ? (source.lines ?? []) : [];
  for (const [ends, tool] of strokes) patches.stroke(...ends, tool === "mud");
  const reshaped = old && (old.width !== width || old.height !== height);
  if (strokes.length || reshaped || (old && old.axes !== axes && text.includes(",")))
    attributes.mud = patches.pack() || undefined;
  return patches;
}

export function readTerrain(
  context: Context,
  source: Source,
  keep: (handle: Freeable) => void,
): Terrain {
  let patches: Board;
  try {
    patches = readPatches(context, source, keep);
  } catch (error) {
    // The wasm takes it for walls.
    const { message, cause } = error as Error;
    throw new Error(message.replace(/^walls/, "mud"), {
      cause: cause && { ...cause, field: "mud" },
    });
  }
  const cost = context.reader.count("mud-cost") ?? USUAL_MUD_COST;
  const mud = new (engine().Mud)(patches, cost);
  keep(mud);
  return {
    mud,
    mudCost: context.setup.attributes.mud ? cost : undefined,
    costsOf(route) {
      const costs = [0];
      for (let move = 1; move < route.length; move++)
        costs.push((costs[move - 1] ?? 0) + mud.costAt(...route.at(move)));
      return costs;
    },
  };
}
