// What the main page asks of a scene. It is the default export of the scene's `page.ts`.

import type { TemplateResult } from "lit-html";
import type { Attributes } from "../attributes.js";
import type { Language, Phrase } from "../words/phrase.js";

export interface ScenePage {
  /** Its tab's name, and a shorter one for phones. */
  tab: Record<Language, [long: string, short: string]>;
  intro(state: Attributes, language: Language): Phrase;
  /** What it opens on where the screen is tall and narrow, so that the numbers fit. */
  narrow?: Attributes;
  controls(kit: Kit): unknown;
  /** Fields beside the board's width and height. */
  boardFields?(kit: Kit): unknown;
  examples: Example[];
}

/** Each makes one point. */
export type Example = { attributes: Attributes } & Record<Language, [title: string, point: Phrase]>;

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
  edit(changes: Attributes | ((state: Attributes) => Attributes), place?: string): unknown;
  /** The same, after ending any mistake. */
  editPlain(changes: (state: Attributes) => Attributes): unknown;
  /** Whether the scene is only on screen for a mistake, which is run on another scene's problem. */
  borrowed: boolean;
  /** The problems that Undo would bring back, the latest first. */
  past: Attributes[];
  notice(place: string): TemplateResult;
  group(title: string, content: unknown): TemplateResult;
  segments<Choice extends string>(
    labels: Record<Choice, string>,
    current: string,
    choose: (choice: Choice) => unknown,
  ): TemplateResult;
  numberField(field: NumberField): TemplateResult;
}

export const NARROW_BOARD: Attributes = { board: "12x12", walls: "f1-g4 g9-h12 b9-c9 j4-k4" };
