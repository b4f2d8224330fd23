// What a scene declares, and what it is given to tell its story.

import type { AttributeName, Attributes } from "../attributes.js";
import type { Solved } from "../engine/solved.js";
import type { Pair, Size } from "../engine/squares.js";
import type { Board, Pieces } from "../generated/extended.js";
import type { Problem, Side, Square } from "../types.js";
import type { Words } from "../words/en.js";
import type { Language } from "../words/phrase.js";
import type { Reader } from "./reader.js";
import type { Story } from "./story.js";

/** A kind of problem. It is the default export of its folder's `scene.ts`. */
export interface Scene {
  /** Its folder, and its value of the `scene` attribute. */
  name: string;
  /** The attribute that places each side. */
  sides: Pair<Side>;
  /** Its other attributes. */
  options: AttributeName[];
  /** Set where it has no board. A text board that is opened on it goes to the scene named. */
  endless?: { boardsGoTo: string };
  /** Whether side 1 may be left out. */
  floods?: boolean;
  /** Whether it has `view="exact"`. */
  exactView?: boolean;
  /** What the bare tag shows, besides the sample board. */
  sample?: Attributes;
  /** Whether a text board's pieces or the attributes ask for it, where no scene is named. */
  impliedBy?(drawn: Pieces, given: Attributes): boolean;
  /** Where each side starts if its attribute is absent. */
  startsIn(drawn: Pieces): Pair<Square | undefined>;
  /** Its options, checked, and with their defaults written out. A board just `opened` overrules them. */
  settle(reader: Reader, drawn: Pieces, opened: boolean): Attributes;
}

/** What a problem is read from. */
export interface Source {
  attributes: Attributes;
  /** A text board. The `board` attribute overrules it, and so do the attributes of its parts. */
  text?: string | Uint8Array | undefined;
  /** Walls that are already built, to be copied. The `board` attribute may give them another size. */
  board?: Board | undefined;
  /** Lines to draw on the walls, or to erase from them. */
  lines?: Parameters<Board["stroke"]>[] | undefined;
  /** Whether more lines follow, so that the walls need no text yet. */
  draft?: boolean | undefined;
  /** In an edit, pieces step off walls and back onto the board, where attributes would be refused. */
  editing?: boolean;
}

export const MISTAKES = ["touch", "alternate", "stack"] as const;
export type Mistake = (typeof MISTAKES)[number];

/** One problem, and how to tell it. */
export interface Setup {
  scene: Scene;
  /** Both are absent in an endless scene. The setup's owner frees the board. */
  board?: Board | undefined;
  size?: Size | undefined;
  /** Where each side starts. A path's target is where side 1 does, and a flood has none. */
  starts: [Square, Square | undefined];
  exact: boolean;
  by: "layer" | "square";
  panels: ("queue" | "code" | "chart")[];
  predict: "layer" | "square" | "meeting" | undefined;
  mistake: Mistake | undefined;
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
  /** Fetches code that a default figure does without. */
  load<Part>(fetchPart: () => Promise<Part>): Promise<Part>;
}

/** The default export of a scene's `story.ts`. */
export type Teller = (context: Context) => Promise<Story>;

/** A scene's own words: the English ones, or the default export of its `words.zh.ts`. */
export const ownWords = <Own extends object>({ words, setup }: Context, english: Own): Own =>
  (words.scenes[setup.scene.name] as Own | undefined) ?? english;
