// What a scene declares, and what it is given to tell its story.

import type { AttributeName, Attributes, Hideable, Numbers, Tool } from "../attributes.js";
import type { Solved } from "../engine/solved.js";
import type { Size } from "../engine/squares.js";
import type { Board, Drawing } from "../generated/engine.js";
import type { Problem, Side, Square } from "../types.js";
import type { Layout } from "../words/axes.js";
import type { Words } from "../words/en.js";
import type { Language } from "../words/phrase.js";
import type { Reader } from "./reader.js";
import type { Story } from "./story.js";

/** An attribute that puts something on the board. */
export interface Place {
  name: Side;
  /** Whether it may be left out, once the first place is given. */
  optional?: boolean;
  /** Whether it takes several squares, which its tool adds and removes. */
  many?: boolean;
}

/** What a text board holds. A grid that is not in the first release's form also has these three. */
export type Drawn = Partial<Record<Side, Square[]>> & {
  scene?: string;
  piece?: string;
  mud?: string;
};

/** A kind of problem. It is the default export of its folder's `scene.ts`. */
export interface Scene {
  /** Its folder, and its value of the `scene` attribute. */
  name: string;
  /** The first two are where its two sides start. */
  places: Place[];
  /** Its other attributes. */
  options: AttributeName[];
  /** Set where it has no board. A text board that is opened on it goes to the scene named. */
  endless?: { boardsGoTo: string };
  /** Whether it has `view="exact"`. */
  exactView?: boolean;
  /** What the bare tag shows, in place of the sample board or besides it. */
  sample?: Attributes;
  /** Whether a text board's pieces or the attributes ask for it, where no scene is named. */
  impliedBy?(drawn: Drawn, given: Attributes): boolean;
  /** The squares of each place whose attribute is absent. */
  placedIn(drawn: Drawn): (Square[] | undefined)[];
  /** Its options, checked, and with their defaults written out. A board just `opened` overrules them. */
  settle(reader: Reader, drawn: Drawn, opened: boolean): Attributes;
}

/** What a problem is read from. */
export interface Source {
  attributes: Attributes;
  /** A text board. The `board` attribute overrules it, and so do the attributes of its parts. */
  text?: string | Uint8Array | undefined;
  /** That text as it was read, unless it is overruled. */
  drawing?: Drawing | undefined;
  /** Walls that are already built, to be copied. The `board` attribute may give them another size. */
  board?: Board | undefined;
  /** Strokes of a tool that paints. Each takes away what the others lay. */
  lines?: [ends: [...Square, ...Square, radius: number], tool: Tool | undefined][] | undefined;
  /** Whether more lines or moves follow, so that the walls need no text yet, and squares may repeat. */
  draft?: boolean | undefined;
  /** In an edit: what it changes, and the board that the other attributes were written for. */
  changes?: Attributes;
  editedOn?: Layout | undefined;
  /** In an edit, pieces step off walls and back onto the board, where attributes would be refused. */
  editing?: boolean;
}

export const MISTAKES = ["touch", "alternate", "stack", "late-mark"] as const;
export type Mistake = (typeof MISTAKES)[number];

/** One problem, and how to tell it. */
export interface Setup {
  scene: Scene;
  /** Both are absent in an endless scene. The setup's owner frees the board. */
  board?: Board | undefined;
  size?: Layout | undefined;
  /** The squares of each of the scene's places. A path's targets start side 1, and a flood has none. */
  placed: [first: [Square, ...Square[]], second: Square[], ...more: Square[][]];
  exact: boolean;
  by: "layer" | "square";
  panels: ("queue" | "code" | "chart")[];
  predict: "layer" | "square" | "meeting" | undefined;
  mistake: Mistake | undefined;
  numbers: Numbers;
  hide: readonly Hideable[];
  /** The attributes that give this setup, with nothing left to defaults or to a text board. */
  attributes: Attributes;
}

type WithoutBoard<Whole> = Whole extends unknown ? Omit<Whole, keyof Size | "walls"> : never;

export interface Context {
  setup: Setup;
  /** Reads the setup's attributes. */
  reader: Reader;
  words: Words;
  language: Language;
  /** Solves a problem on the setup's board, in slices. The search lives as long as the story. */
  solve(problem: WithoutBoard<Problem>): Promise<Solved>;
}

export type Teller = (context: Context) => Story | Promise<Story>;

/** The default export of a scene's `story.ts`. All but the default scene's teller load on demand. */
export type Narrator = { tell: Teller } | { fetchPart: () => Promise<{ tell: Teller }> };

/** A scene's own words: the English ones, or the default export of its `words.zh.ts`. */
export const ownWords = <Own extends object>({ words, setup }: Context, english: Own): Own =>
  (words.scenes[setup.scene.name] as Own | undefined) ?? english;
