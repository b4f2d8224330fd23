// Where the wasm comes from. The standalone build swaps this file for `source.inline.ts`.

/** Written in the form that bundlers recognize, so that they copy the wasm along. */
export const wasmUrl = (): URL => new URL("./knightwave.wasm", import.meta.url);

/** As plain bytes, because streaming refuses the wrong MIME type that many hosts send. */
export async function fetchWasm(): Promise<BufferSource> {
  const response = await fetch(wasmUrl());
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`);
  return response.arrayBuffer();
}
