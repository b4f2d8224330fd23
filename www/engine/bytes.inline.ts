// The `bytes.ts` of scripts that cannot fetch. The wasm is packed first, since base64 gzips badly.

import packed from "../generated/knightwave.wasm.gz";

export function wasmBytes(): Promise<BufferSource> {
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}
