// All that a figure's state needs of the element around it. A test supplies its own.

import type { Attributes } from "../attributes.js";
import type { Size } from "../engine/squares.js";

export interface Host {
  connected(): boolean;
  attributes(): Attributes;
  /** Sets the problem's attributes, and those of how it is told. */
  write(attributes: Attributes): void;
  /** The text board inside it. */
  text(): string | undefined;
  languageTag(): string | undefined;
  /** The room for the board, in CSS pixels. */
  size(): Size;
  /** Shows the words and controls, and the board too if `painting`. Says whether more is to come. */
  render(painting: boolean): boolean;
  dropPixels?(): void;
  requestFrame(tick: (time: number) => void): void;
  /** A problem has been read from the attributes, and spelled out as these. */
  opened?(problem: Attributes): void;
  /** What the reader of a grid guessed or left out. */
  noted?(note: string): void;
  emit(event: "step" | "change" | Error | CustomEvent): void;
}
