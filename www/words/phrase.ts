import type { Pair } from "../board/squares.js";

export type Language = "en" | "zh";

export const languageOf = (tag: string | null | undefined): Language =>
  /^zh\b/i.test(tag ?? "") ? "zh" : "en";

/** Amber, blue, magenta and red. */
export type Tone = "king" | "knight" | "meeting" | "fire";

/**
 * A sentence of ours, in which `{0 words}` and `{1 words}` take a side's colour, and `{m words}`
 * the meeting's. A user's text goes into one only by `squareName`, which guards its braces.
 */
export type Phrase = string;

export interface Span {
  text: string;
  tone?: Tone;
}

const COLOURED = /\{([01m] .*?)(?<!\u2060)\}/gs;

export function spans(phrase: Phrase, tones: Pair<Tone>): Span[] {
  return phrase.split(COLOURED).map((part, index) => {
    if (index % 2 === 0) return { text: part };
    return { text: part.slice(2), tone: tones[Number(part[0])] ?? "meeting" };
  });
}

export const plain = (phrase: Phrase): string =>
  phrase.replace(COLOURED, (_, part: string) => part.slice(2));

/** Both languages group digits in threes with commas. */
export const grouped = (value: number | bigint): string =>
  String(value).replace(/\B(?=(\d{3})+$)/g, ",");

/** An English count: "1 move", "1,200 moves". */
export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
