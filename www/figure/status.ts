// What a figure says beside its story: errors, progress, and words for a screen reader.

import type { Attributes } from "../attributes.js";
import type { Pair } from "../engine/squares.js";
import type { Fault } from "../generated/engine.js";
import { en, type Words } from "../words/en.js";
import type { Language } from "../words/phrase.js";
import { expectedSize } from "./setup.js";

/** The wasm's fields that an attribute of another name sets. */
const ATTRIBUTE_OF: Record<string, string> = {
  width: "board",
  height: "board",
  firePiece: "fire-piece",
};

export class Status {
  words: Words = en;
  language: Language = "en";
  error: string | undefined;
  /** Whether the attributes, as they stand, were refused. */
  invalid = false;
  /** From 0 to 1 during a long search. */
  progress: number | undefined;
  /** The board's shape, as far as it is known before the board is read. */
  expected = expectedSize();
  /** A fixed theme, or undefined to follow the host's text colour. */
  theme: "light" | "dark" | undefined;
  announcement = "";
  /** Set while the cursor's square waits to be announced: what to say before its facts. */
  cursorHint: string | undefined;

  /** The message of a refused gesture goes when the user moves on. */
  dismiss(): void {
    if (!this.invalid) this.error = undefined;
  }

  /** In the reader's language. The wasm speaks of numbers, so what the author `wrote` is added. */
  explain(error: Error, wrote: Attributes = {}): Error {
    const fault = error.cause as Fault | undefined;
    const field = fault && "field" in fault ? fault.field : "";
    const name = (ATTRIBUTE_OF[field] ?? field) as keyof Attributes;
    const value = name !== "walls" && wrote[name];
    const quoted = value ? ` (${name}="${value.slice(0, 40)}")` : "";
    const { errors } = this.words;
    const { extent } = (fault ?? {}) as { extent?: Pair<string> };
    const message = errors.translate(error) + (extent ? errors.extent(...extent) : "");
    const explained = new Error(message + quoted, { cause: fault });
    return Object.assign(explained, { name: error.name });
  }
}
