// Python's files, from beside the page.

import type { Files } from "./worker.js";

const TYPES: Record<string, string> = { mjs: "text/javascript", wasm: "application/wasm" };

async function get(name: string): Promise<Response> {
  const response = await fetch(`python/${name}`);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** `progressed` hears the share that has come, from 0 to 1. */
export async function download(progressed: (share: number) => void): Promise<Files> {
  const sizes = Object.entries<number>(await (await get("sizes.json")).json());
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  let come = 0;
  const counted = () =>
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        come += chunk.length;
        progressed(come / total);
        next.enqueue(chunk);
      },
    });
  const files = sizes.map(async ([name]) => {
    const body = (await get(name)).body?.pipeThrough(counted());
    const type = TYPES[name.replace(/.*\./, "")] ?? "";
    return [name, new Blob([await new Response(body).arrayBuffer()], { type })];
  });
  return Object.fromEntries(await Promise.all(files));
}
