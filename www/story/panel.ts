// What a panel shows at a step. The page and the images both draw from this.

import type { Phrase, Tone } from "../words/phrase.js";

interface Heading {
  title: string;
  /** A short value at the title's other end. */
  reading: Phrase;
}

export interface LaneView {
  name: Phrase;
  counts: string;
  tone: Tone;
  columns: number;
  rows: number;
  /** A waiting square, or as `+n` those that are `hidden`. `later` ones belong to the next
   * layer, and in a heap each has its `rank`. */
  slots: { text: string; rank?: string; hidden: boolean; later: boolean }[];
}

export interface QueueView extends Heading {
  kind: "queue";
  lanes: LaneView[];
  footnote: string | undefined;
}

export interface CodeView extends Heading {
  kind: "code";
  /** A line that the step ran has a value, which may be empty. */
  lines: { depth: number; text: string; faulty: boolean; value: string | undefined; tone: Tone }[];
}

export interface ChartView extends Heading {
  kind: "chart";
  columns: number;
  current: number;
  /** Across in columns, and up in percent. */
  bars: { x: number; width: number; height: number; tone: Tone; age: "past" | "" | "ahead" }[];
  /** One for each column, or only the two `ends`. */
  labels: Phrase[];
  ends: boolean;
}

export interface WorkingView extends Heading {
  kind: "working";
  /** Each term with its lines, in parts that are not broken. */
  rows: { term: string; lines: Phrase[][] }[];
}

export type PanelView = QueueView | CodeView | ChartView | WorkingView;
