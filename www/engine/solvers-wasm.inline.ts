// The `solvers-wasm.ts` of scripts that cannot fetch.

import base64 from "../generated/solvers.wasm";
import { decodeBytes } from "./bytes.js";

export const solversBytes = async (): Promise<BufferSource> => decodeBytes(base64);
