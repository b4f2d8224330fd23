// What the main page asks of a scene.

import type { Pair } from "../board/squares.js";
import type { TemplateResult } from "../lit/index.js";
import type { Attributes, Settings } from "../settings/schema.js";
import type { PageWords } from "../words/en/site.js";
import type { Phrase, Tone } from "../words/phrase.js";

export interface ScenePage {
  /** The page's heading, where the scene asks one question whatever its settings. */
  question?(words: PageWords): Phrase;
  intro(settings: Settings, words: PageWords): Phrase;
  /** The colours of the two sides in its words, unless they are amber and blue. */
  tones?: Pair<Tone>;
  /** What the tool of each role that takes many squares is called. */
  tools?(words: PageWords): Record<string, string>;
  /** Whether it has one route and one table of distances to copy. */
  answers?: boolean;
  /** What its tab opens on, unless that is the bare tag's problem. */
  opening?: Attributes;
  /** The same where the screen is tall and narrow, where the board stands upright. */
  narrow?: Attributes;
  /** Its own sections of the sidebar. */
  controls?(kit: Kit): unknown;
  /** Fields beside the board's width and height or in their place, and that section's title if they change it. */
  boardFields?(kit: Kit): unknown;
  boardTitle?(words: PageWords): string;
  /** What it adds under "What to show". */
  viewControls?(kit: Kit): unknown;
  /** Set where a student's table of distances can be checked: the problem that they are offered. */
  testGrid?: Attributes;
  /** What a worksheet asks of a problem. */
  sheet?(settings: Settings, words: PageWords): Sheet;
}

export interface Sheet {
  /** What it changes, so that there is one right way to fill it in. */
  changes: Attributes;
  task: string;
  /** Where it asks for a route: what the key says of the one that it frames. */
  route?: string | undefined;
  /** What the answer is called, where there is one besides the numbers, and which it is. */
  blank?: [label: string, value: "moves" | "cost"] | undefined;
}

export interface NumberField {
  label: string;
  value: number | undefined;
  /** Where a refusal is shown. */
  area: string;
  min: number;
  max: number;
  commit(value: number): unknown;
  /** Set where the field may be left empty: what it shows then, and what emptying it does. */
  empty?: { placeholder: string; commit(): unknown };
}

/** The page's state and its kinds of control. */
export interface Kit {
  words: PageWords;
  settings: Settings;
  /**
   * A refusal is shown in the `notice` of that area. Changes that build on the settings are given as
   * a function, since an earlier edit may still be on its way.
   */
  edit(changes: Settings | ((now: Settings) => Settings), area?: string): Promise<boolean>;
  /** The same, after ending any mistake. */
  editWithoutMistake(changes: (now: Settings) => Settings, area: string): unknown;
  /** Shows a message in the `notice` of an area. */
  tell(area: string, text: string, failed?: boolean): void;
  /** Whether the scene is only on screen for a mistake, which is run on another scene's problem. */
  borrowed: boolean;
  /** The problems that Undo would bring back, the latest first. */
  past: Attributes[];
  notice(area: string): TemplateResult;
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
