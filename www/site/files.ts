// Reading the user's files.

import { MAX_TEXT_BYTES } from "../generated/limits.js";

/** One byte past the readers' limit is read, so that they can refuse a larger file by name. */
export const readBytes = async (file: Blob): Promise<Uint8Array> =>
  new Uint8Array(await file.slice(0, MAX_TEXT_BYTES + 1).arrayBuffer());

export function chooseFile(take: (file: File) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && take(input.files[0]);
  input.click();
}

/** Takes files dropped on an element, which has the class `dropping` while one hovers. */
export function acceptDrops(
  element: HTMLElement,
  take: (file: File, event: DragEvent) => unknown,
): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    element.addEventListener(type, (event) => {
      // An inner element may have taken it.
      const ours = !event.defaultPrevented && !!event.dataTransfer?.types.includes("Files");
      element.classList.toggle("dropping", ours && type === "dragover");
      if (!ours) return;
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (type === "drop" && file) take(file, event);
    });
  }
}
