// The `source.ts` of builds that cannot fetch: the whole wasm travels inside the script.

import base64 from "../generated/solvers.wasm";

export const figureUrl = (): URL => new URL("data:,");
export const solversUrl = figureUrl;

export const fetchWasm = async (): Promise<BufferSource> =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
