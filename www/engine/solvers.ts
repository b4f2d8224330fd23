// The package root's wasm: the searches and the judge, with nothing that draws.

import * as glue from "../generated/solvers.js";
import { type Slot, start, started } from "./slot.js";
import { solversBytes } from "./solvers-wasm.js";

const slot: Slot<typeof glue> = {};

export const solvers = (): typeof glue => started(slot);

export const loadSolvers = (): Promise<void> => start(slot, () => [glue, solversBytes()]);
