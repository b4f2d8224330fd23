import type { Pair, SideIndex } from "../board/squares.js";
import type { Precedence, Report, Tally, WaitingLayer } from "../generated/engine.js";
import type { Mistake } from "../settings/schema.js";
import type { Piece, Square } from "../types.js";
import type { Phrase } from "../words/phrase.js";

/** A line that `does` something lights up on the steps that do it, with what it did. */
export interface LineRole {
  does?:
    | "begin"
    // In a turn: the square taken, its legal moves, and those that are skipped or join the frontier.
    | "take"
    | "try"
    | "skip"
    | "test"
    | "cheaper"
    | "dist"
    | "costs"
    | "parent"
    | "add"
    | "lit"
    // Depth-first: the move that it goes down, and a dead end.
    | "down"
    | "back"
    | "grow"
    | "found"
    | "none"
    // Following the parents back: the square, its parent, and the end of that.
    | "recover"
    | "recovered"
    | "whole"
    | undefined;
  side?: SideIndex | undefined;
  faulty?: boolean;
}

export type Line = [depth: number, text: string, role?: LineRole];

/** A guess at where and when the search ends. */
export interface Guess {
  square: Square;
  /** That square's name. */
  name: string;
  count: number;
  /** Whether the search does end on that square. */
  meeting: boolean;
  report: Report;
}

export interface Teaching {
  /** Where two searches race by layer: a pane's title once it has visited so many squares. */
  racer?(pane: number, visited: number): string;
  /** What sentences call each side, in its colour, and what its queue is headed. */
  sides: Pair<Phrase>;
  queues: Pair<Phrase>;
  /** How each side moves, and whether side 1 follows moves in reverse that cannot be taken back. */
  movers: Pair<Piece | undefined>;
  backward?: boolean;

  /** Square by square: step 0, a square taken and how many of its moves are new, and a round's end. */
  opening: Phrase;
  took(square: string, side: SideIndex, distance: number, fresh: number): Phrase;
  roundDone(round: number): Phrase;
  /** How many wait in a layer, which may be the newest, and a footnote for the queues. */
  queued(layer: WaitingLayer, newest: boolean): string;
  queueNote?: string;
  /** Why this side's queue goes next, as the end of a sentence. */
  goesNext(side: SideIndex, why: Exclude<Precedence, "unfinished">): Phrase;
  /** The chart's title, and what it calls a layer: one side's, or with no side all that grow. */
  chart: { title: string; layer(depth: number, side?: SideIndex): string };

  /** Pseudocode. It begins with its setup, and ends with how it succeeds and how it fails or runs dry. */
  listing(by: "layer" | "square", mistake: Mistake | undefined): Line[];
  /** What a line that grows a side shows beside it. */
  grown(tally: Tally): string;

  layer: {
    ask(side: SideIndex, depth: number): Phrase;
    wrongColour(square: string, depth: number): Phrase;
    /** Where there is a fire: a move would land on the square, but too late. */
    burning?(square: string): Phrase;
    /** Where both sides grow at once: the button that turns the question to each. */
    swap?: Pair<string>;
  };
  meeting: {
    ask: Phrase;
    /** The labels of the number, and of the answer that there is none. */
    number: string;
    none: string;
    right(guess: Guess): Phrase;
    wrong(guess: Guess): Phrase;
  };
}
