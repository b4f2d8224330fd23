// Reading the user's files.

import { MAX_TEXT_BYTES } from "../generated/limits.js";
import type { PageWords } from "../words/en/site.js";

/** It rejects a file that is too large, empty or no text, so that such a one replaces nothing. */
export async function readText(file: File, words: PageWords): Promise<string> {
  if (file.size > MAX_TEXT_BYTES)
    throw new Error(words.fileTooLarge(file.name, MAX_TEXT_BYTES / 2 ** 20));
  // `FileReader` honours a UTF-16 mark, which `Blob.text()` does not.
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
  if (text.includes("\0") || !text.trim()) throw new Error(words.noText(file.name));
  return text;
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
