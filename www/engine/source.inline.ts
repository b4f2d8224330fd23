// The standalone build's `source.ts`: the wasm travels inside the script.

import base64 from "../generated/knightwave.wasm";

export const wasmUrl = (): URL => new URL(`data:application/wasm;base64,${base64}`);

export const fetchWasm = async (): Promise<BufferSource> =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
