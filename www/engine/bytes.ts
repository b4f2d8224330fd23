// Fetches the wasm, or in Node reads it.

declare const process: {
  getBuiltinModule(name: "node:fs/promises"): { readFile(url: URL): Promise<BufferSource> };
};

/** As plain bytes, because streaming refuses the wrong MIME type that many hosts send. */
export async function wasmBytes(): Promise<BufferSource> {
  // In the form that bundlers recognize and copy along.
  const url = new URL("./knightwave.wasm", import.meta.url);
  if ("process" in globalThis && url.protocol === "file:")
    return process.getBuiltinModule("node:fs/promises").readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`);
  return response.arrayBuffer();
}
