// The key and the sentence of an exported picture, set in lines.

import { mix, type Theme } from "../picture/colour.js";
import { fontOf, strong } from "../picture/paint.js";
import type { Device, Shape } from "../picture/shapes.js";
import { fillLines } from "../picture/wrap.js";
import type { Frame, KeyEntry } from "../story/frame.js";
import type { Phrase, Span } from "../words/phrase.js";

export interface Pen {
  device: Device;
  theme: Theme;
}

/** Something that is never broken across lines. It is placed by a point on the baseline. */
export interface Word {
  width: number;
  at(x: number, y: number): Shape[];
}

export const KEY_SIZE = 13;
const KEY_GAP = 14;
/** Along either side of the boards. */
const MOST_DETAILED_SQUARES = 50;

/** A line may break after a space, before a Chinese character, or late in a very long word. */
const BREAKS = /(?<= )|(?=\p{Script=Han})|(?<=\S{28})(?=\S{4})/u;

export function text(pen: Pen, content: string, size: number, fill: number, weight = 400): Word {
  const font = fontOf(pen.theme, size, weight);
  return {
    width: pen.device.measure(content, font),
    at: (x, y) => [{ kind: "text", text: content, x, y, font, fill, align: "left" }],
  };
}

export const joined = (words: Word[]): Word => ({
  width: words.reduce((sum, { width }) => sum + width, 0),
  at(x, y) {
    let right = x;
    return words.flatMap((word) => {
      right += word.width;
      return word.at(right - word.width, y);
    });
  },
});

export function wrap(words: Word[], width: number): Word[] {
  const roomAfter = (line: Word[]) => line.reduce((room, word) => room - word.width, width);
  return fillLines(words, (line, word) => word.width <= roomAfter(line)).map(joined);
}

const ALIGNMENTS = { 0: "left", 0.5: undefined, 1: "right" } as const;

/** A line that an SVG sets in its reader's font, aligned at `anchor`, a share of its width. */
export const flowing = ({ width, at }: Word, anchor: 0 | 0.5 | 1 = 0): Word => ({
  width,
  at(x, y) {
    const line = { x: x + anchor * width, align: ALIGNMENTS[anchor] };
    return [{ kind: "group", line, shapes: at(x, y) }];
  },
});

export const muted = ({ theme }: Pen): number => mix(theme.ground, theme.ink, 0.72);

/** The parts of a text, as words that a line may break between. */
export function words(pen: Pen, parts: Span[], size: number, fill = pen.theme.ink): Word[] {
  const found: Span[][] = [];
  let last = " ";
  for (const span of parts) {
    for (const [index, part] of span.text.split(BREAKS).filter(Boolean).entries()) {
      // A full stop stays with the coloured word before it.
      if (index > 0 || last.endsWith(" ") || /^\p{Script=Han}/u.test(part)) found.push([]);
      found.at(-1)?.push({ ...span, text: part });
      last = part;
    }
  }
  const set = ({ text: part, tone }: Span) =>
    text(pen, part, size, tone ? strong(pen.theme, tone) : fill, tone && 650);
  return found.map((each) => joined(each.map(set)));
}

export function sentenceOf({ sentence, prompt, findings }: Frame): Phrase {
  const parts = [sentence];
  if (prompt) parts.push(prompt.question);
  if (prompt && prompt.feedback.verdict !== "neutral") parts.push(prompt.feedback.text);
  if (findings?.final) parts.push(findings.firstWrongSquare);
  return parts.filter(Boolean).join(" ");
}

export const small = (pen: Pen, content: string): Word => text(pen, content, KEY_SIZE, muted(pen));

function swatch(
  { theme }: Pen,
  kind: NonNullable<KeyEntry["swatch"]>,
  tones: Frame["tones"],
): Word {
  const size = KEY_SIZE;
  return {
    width: size * 1.4,
    at(left, baseline) {
      const top = baseline - size + 2;
      const radius = size * (kind === "knight" ? 0.35 : 0.15);
      const tile = { kind: "rect", left, top, width: size, height: size, radius } as const;
      if (kind !== "both") return [{ ...tile, fill: theme[kind] }];
      const path = `M${left} ${top + size}h${size}v${-size}z`;
      return [
        { ...tile, fill: theme[tones[0]] },
        { kind: "group", clip: tile, shapes: [{ kind: "path", path, fill: theme[tones[1]] }] },
      ];
    },
  };
}

export function key(pen: Pen, frame: Frame): Word[] {
  // The notes explain numbers and badges, for which a large board has no room.
  const detailed =
    !frame.board ||
    Math.max(frame.board.width * frame.panes.length, frame.board.height) <= MOST_DETAILED_SQUARES;
  return frame.key
    .filter(({ swatch }) => swatch || detailed)
    .map((entry) => {
      const label = small(pen, entry.label);
      const { width, at } = entry.swatch
        ? joined([swatch(pen, entry.swatch, frame.tones), label])
        : label;
      return { width: width + KEY_GAP, at };
    });
}
