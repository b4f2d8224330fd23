// The standalone build's `source.ts`: the wasm travels inside the script.

import base64 from "../generated/knightwave.wasm";

export const fetchWasm = async (): Promise<BufferSource> =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
