/** A script holds its wasm packed, since base64 gzips badly. */
export function unpacked(packed: BlobPart): Promise<BufferSource> {
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
