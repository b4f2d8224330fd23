// Reading the user's files.

import { MAX_TEXT_BYTES } from "../generated/limits.js";
import type { PageWords } from "./words.js";

/** `FileReader` honours a UTF-16 mark, which `Blob.text()` does not. */
export function readText(file: File, words: PageWords): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_TEXT_BYTES) throw new Error(words.fileTooLarge(file.name));
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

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
