// All that a figure's state needs of the element around it. A test supplies its own.

import type { Size } from "../board/squares.js";
import type { Attributes } from "../settings/schema.js";
import type { AnswerDetail, ChangeDetail, PointDetail } from "./events.js";
import type { Teller } from "./teller.js";

export type FigureEvent =
  | { type: "step" }
  | { type: "change"; detail: ChangeDetail }
  | { type: "answer"; detail: AnswerDetail }
  | { type: "point"; detail: PointDetail | null }
  | { type: "error"; error: Error };

export interface Host {
  connected(): boolean;
  attributes(): Attributes;
  /** Sets all the attributes that decide the figure's frames. */
  write(attributes: Attributes): void;
  /** The grid inside it. */
  text(): string | undefined;
  languageTag(): string | undefined;
  teller?(): Teller | undefined;
  /** The room for the board, in CSS pixels. */
  size(): Size;
  /** Shows the words and controls, and the board too if `painting`. Says whether more is to come. */
  render(painting: boolean): boolean;
  dropPixels?(): void;
  requestFrame(tick: (time: number) => void): void;
  /** Tells the author of settings that have no effect. */
  warn?(messages: string[]): void;
  /** Tells the author what the reader of a grid guessed or left out. */
  inform?(note: string): void;
  emit(event: FigureEvent): void;
}
