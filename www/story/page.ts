// What the main page asks of a scene. It is the default export of the scene's `page.ts`.

import type { Attributes } from "../attributes.js";
import type { Pair } from "../engine/squares.js";
import type { TemplateResult } from "../lit/index.js";
import type { Side } from "../types.js";
import type { Layout } from "../words/axes.js";
import { en } from "../words/en.js";
import type { Language, Phrase, Tone } from "../words/phrase.js";
import { Reader } from "./reader.js";

export interface ScenePage {
  tab: Record<Language, string>;
  intro(state: Attributes, language: Language): Phrase;
  /** The colours of the two sides in its words, unless they are amber and blue. */
  tones?: Pair<Tone>;
  /** What the tool of each place that takes many squares is called. */
  tools?: Record<Language, Partial<Record<Side, string>>>;
  /** Whether it has one route and one table of distances to copy. */
  answers?: boolean;
  /** Set where no mistake can be run on its problems. */
  faultless?: boolean;
  /** What its tab opens on, unless that is the bare tag's problem. */
  opening?: Attributes;
  /** The same where the screen is tall and narrow, so that the numbers fit. */
  narrow?: Attributes;
  /** Its own sections of the sidebar. */
  controls?(kit: Kit): unknown;
  /** Fields beside the board's width and height, and that section's title if they change it. */
  boardFields?(kit: Kit): unknown;
  boardTitle?: Record<Language, string>;
  /** What it adds under "What to show". */
  viewControls?(kit: Kit): unknown;
  /** Set where a student's table of distances can be checked: the problem that they are offered. */
  testGrid?: Attributes;
  /** What a worksheet asks of a problem. */
  sheet?(state: Attributes, language: Language): Sheet;
}

export interface Sheet {
  /** What it changes, so that there is one right way to fill it in. */
  changes: Attributes;
  task: string;
  /** What the answer is called, where there is one besides the numbers, and which it is. */
  blank?: [label: string, value: "moves" | "cost"] | undefined;
}

export interface NumberField {
  label: string;
  value: string;
  /** Where a refusal is shown. */
  place: string;
  min: number;
  max: number;
  /** If given, the field may be left empty. */
  placeholder?: string;
  /** Takes plain digits, or nothing. */
  commit(value: string): unknown;
}

/** The page's state and its kinds of control. */
export interface Kit {
  language: Language;
  state: Attributes;
  /**
   * A refusal is shown in the `notice` of that place. Changes that build on the state are given as
   * a function, since an earlier edit may still be on its way.
   */
  edit(changes: Attributes | ((state: Attributes) => Attributes), place?: string): Promise<boolean>;
  /** Shows a message in the `notice` of a place. */
  tell(place: string, text: string, failed?: boolean): void;
  /** The same as `edit`, after ending any mistake. */
  editPlain(changes: (state: Attributes) => Attributes, place: string): unknown;
  /** Whether the scene is only on screen for a mistake, which is run on another scene's problem. */
  borrowed: boolean;
  /** The problems that Undo would bring back, the latest first. */
  past: Attributes[];
  notice(place: string): TemplateResult;
  group(title: string, content: unknown): TemplateResult;
  /** A section that starts closed. It shows `value` beside its title. */
  folded(id: string, title: string, content: unknown, value?: string): TemplateResult;
  segments<Choice extends string>(
    labels: Record<Choice, string>,
    current: string,
    choose: (choice: Choice) => unknown,
  ): TemplateResult;
  numberField(field: NumberField): TemplateResult;
}

/** Just large enough for only its front to be numbered. */
export const NARROW_BOARD: Attributes = { board: "14x11", walls: "f1-g4 h8-i11 b9-c9 l3-m3" };

/** The size and the axes of a figure's `state`. */
export function layoutOf(state: Attributes): Layout {
  const reader = new Reader(state, en);
  const [width = 0, height = 0] = reader.size() ?? [];
  return { width, height, axes: reader.axes() };
}

/** For a `state`, which the figure has spelled out, so that nothing in it is refused. */
export const readerOf = (state: Attributes): Reader => new Reader(state, en, layoutOf(state));
