// The `figure-wasm.ts` of scripts that cannot fetch: the extended engine travels inside.

import * as glue from "../generated/extended.js";
import base64 from "../generated/extended.wasm";
import { decodeBytes } from "./bytes.js";
import { slots, start } from "./slot.js";

export const loadExtendedEngine = (): Promise<void> =>
  start(slots.extended, () => [glue, decodeBytes(base64)]);

export const loadEngine = loadExtendedEngine;
