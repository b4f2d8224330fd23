// What each move costs: by the mud that it lands on, or by the weight of its edge.

import { isWeighted } from "../board/graph.js";
import type { Route } from "../board/squares.js";
import type { Handles } from "../engine/handles.js";
import { engine } from "../engine/slot.js";
import type { Mud, Network } from "../generated/engine.js";
import { USUAL_MUD_COST } from "../generated/limits.js";
import type { Setup } from "../setup/setup.js";

export class Terrain {
  #mud: Mud | undefined;

  constructor(
    readonly setup: Setup,
    readonly handles: Handles,
    readonly network: Network | undefined,
  ) {
    // The wasm checks the cost, which must happen even where nothing is weighed.
    if (setup.settings["mud-cost"] !== undefined) this.#mud = this.#make();
  }

  /** Whether some moves may cost more than others. */
  get isUneven(): boolean {
    return !!this.setup.mud || isWeighted(this.setup.problem.layout?.graph);
  }

  /** For a search that weighs it. It is made on demand, since most figures have none. */
  get mud(): Mud {
    this.#mud ??= this.#make();
    return this.#mud;
  }

  /** What a route has cost after each of its moves, from 0. */
  costsOf(route: Route): number[] {
    const costs = [0];
    for (let move = 1; move < route.length; move++) {
      const to = route.at(move);
      const price = this.network?.weight(route.at(move - 1)[0], to[0]) ?? this.mud.costAt(...to);
      costs.push((costs[move - 1] ?? 0) + price);
    }
    return costs;
  }

  costOf(route: Route): number {
    return this.costsOf(route).at(-1) ?? 0;
  }

  #make(): Mud {
    const { Board, Mud } = engine();
    const { mud, problem, settings } = this.setup;
    const { width = 1, height = 1 } = problem.layout ?? {};
    const patches = mud ?? this.handles.keep(new Board(width, height));
    return this.handles.keep(new Mud(patches, settings["mud-cost"] ?? USUAL_MUD_COST));
  }
}
