// The `bytes.ts` of scripts that cannot fetch.

import packed from "../generated/knightwave.wasm.gz";
import { unpacked } from "./unpack.js";

export const wasmBytes = (): Promise<BufferSource> => unpacked(packed);
