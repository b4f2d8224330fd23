// Fetches the package root's wasm, or in Node reads it.

import { fetchBytes } from "./bytes.js";

export async function solversBytes(): Promise<BufferSource> {
  // In the form that bundlers recognize and copy along.
  const url = new URL("./solvers.wasm", import.meta.url);
  if (!("process" in globalThis) || url.protocol !== "file:") return fetchBytes(url);
  // Named through a variable, so that browser bundlers leave it alone.
  const files = "node:fs/promises";
  return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url);
}
