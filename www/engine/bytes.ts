/** As plain bytes, because streaming refuses the wrong MIME type that many hosts send. */
export async function fetchBytes(url: URL): Promise<BufferSource> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`);
  return response.arrayBuffer();
}

export const decodeBytes = (base64: string): BufferSource =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
