// Where the wasm comes from. Builds that cannot fetch swap this file for `source.inline.ts`.

// Both are written in the form that bundlers recognize, so that they copy the wasm along.
export const figureUrl = (): URL => new URL("./knightwave.wasm", import.meta.url);
export const solversUrl = (): URL => new URL("./solvers.wasm", import.meta.url);

/** As plain bytes, because streaming refuses the wrong MIME type that many hosts send. */
export async function fetchWasm(url: URL): Promise<BufferSource> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`);
  return response.arrayBuffer();
}
