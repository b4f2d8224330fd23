// Starts the wasm that reviews runs. It is a build of its own, and travels in a script, so that a
// pasted log can be read under `file://` too.

import { unpacked } from "../../engine/unpack.js";
import start, { Run } from "../../generated/review/engine.js";
import { importPart } from "../../parts.js";

let loading: Promise<typeof Run> | undefined;

async function load(): Promise<typeof Run> {
  const { default: packed } = await importPart(
    () => import("../../generated/review/knightwave.wasm.gz"),
  );
  await start({ module_or_path: await unpacked(packed) });
  return Run;
}

/** After a failure, the next call tries again. */
export function loadReviewer(): Promise<typeof Run> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
