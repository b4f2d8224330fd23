// What a panel shows at a step. The page and the images both draw from this.

import type { Display } from "../settings/schema.js";
import type { Phrase, Tone } from "../words/phrase.js";

interface Heading {
  title: string;
  /** A short value at the title's other end. */
  reading: Phrase;
}

/** A waiting square, or as `+n` the number of those that are left out. */
export interface Slot {
  text: string;
  /** Whether it belongs to the next layer. */
  later: boolean;
  /** Absent for those left out. In a heap, a square has its `rank`. */
  entry?: { label: string; rank: string; point(on: boolean): void; choose(): void };
}

export interface Lane {
  name: Phrase;
  counts: string;
  tone: Tone;
  columns: number;
  rows: number;
  slots: Slot[];
  /** Whether its newest entry is taken next. */
  isStack?: boolean;
}

export interface QueuePanel extends Heading {
  kind: "queue";
  lanes: Lane[];
  footnote: string | undefined;
}

export interface CodePanel extends Heading {
  kind: "code";
  dialect: Display["code"];
  /** Where the lines are real code: the whole program, and what its button says. */
  copy: { label: string; program(): string } | undefined;
  /** A line that the step ran has a value, which may be empty. */
  lines: { depth: number; text: string; faulty: boolean; value: string | undefined; tone: Tone }[];
}

export interface ChartPanel extends Heading {
  kind: "chart";
  columns: number;
  current: number;
  /** Across in columns, and up in percent. */
  bars: { x: number; width: number; height: number; tone: Tone; age: "past" | "" | "ahead" }[];
  /** One for each column, or only the two `ends`. */
  labels: Phrase[];
  ends: boolean;
  /** The round that is shown, of those on the axis. */
  round: number;
  lastRound: number;
  /** Seeks to the round at a share of the width, or to the next or the previous one. */
  scrub(share: number): void;
  turn(by: number): void;
}

export interface WorkingPanel extends Heading {
  kind: "working";
  /** Each term with its lines, in parts that are not broken. */
  rows: { term: string; lines: Phrase[][] }[];
}

export type Panel = QueuePanel | CodePanel | ChartPanel | WorkingPanel;
