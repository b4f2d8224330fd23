/** Gives a way to the bytes of memory that all wasm started from now on holds. The package hides it. */
export function watchWasmMemory() {
  /** @type {WebAssembly.Memory[]} */
  const memories = [];
  const { instantiate } = WebAssembly;
  /** @type {(bytes: BufferSource, imports?: WebAssembly.Imports) => Promise<unknown>} */
  const watched = async (bytes, imports) => {
    const started = await instantiate(bytes, imports);
    // Node's own HTTP parser comes as a module, which gives a bare instance.
    const memory = started.instance?.exports.memory;
    if (memory instanceof WebAssembly.Memory) memories.push(memory);
    return started;
  };
  Object.assign(WebAssembly, { instantiate: watched });
  return () => memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
}
