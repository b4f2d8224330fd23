// The `figure-wasm.ts` of scripts that cannot fetch: the extended engine and the reader travel inside.

import * as glue from "../generated/extended.js";
import base64 from "../generated/extended.wasm";
import * as gridGlue from "../generated/grid.js";
import gridBase64 from "../generated/grid.wasm";
import { decodeBytes } from "./bytes.js";
import { slots, start } from "./slot.js";

export const loadExtendedEngine = (): Promise<void> =>
  start(slots.extended, () => [glue, decodeBytes(base64)]);

export const loadEngine = loadExtendedEngine;

export const loadGridReader = (): Promise<void> =>
  start(slots.grid, () => [gridGlue, decodeBytes(gridBase64)]);
