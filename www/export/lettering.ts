// The key and the caption, set in lines.

import { deepen, isLight, mix, type Theme } from "../picture/colour.js";
import { fontOf } from "../picture/frame.js";
import type { Device, Shape } from "../picture/shapes.js";
import type { KeyEntry, Story } from "../story/story.js";
import { type Span, spans, type Tone } from "../words/phrase.js";

export interface Pen {
  device: Device;
  theme: Theme;
}

/** Something that is never broken across lines. It is placed by a point on the baseline. */
export interface Word {
  width: number;
  at(x: number, y: number): Shape[];
}

export const CAPTION_SIZE = 18;
export const KEY_SIZE = 13;
const KEY_GAP = 14;

/** A line may break after a space, or before a Chinese character. */
const BREAKS = /(?<= )|(?=\p{Script=Han})/u;

function text(pen: Pen, content: string, size: number, fill: number, weight = 400): Word {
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
  const lines: Word[][] = [];
  let room = 0;
  for (const word of words) {
    if (word.width > room) {
      lines.push([]);
      room = width;
    }
    lines.at(-1)?.push(word);
    room -= word.width;
  }
  return lines.map(joined);
}

function readable({ theme }: Pen, tone: Tone): number {
  return isLight(theme.ground) ? deepen(theme[tone]) : mix(theme[tone], 0xffffff, 0.25);
}

export function caption(pen: Pen, story: Story, step: number): Word[] {
  const words: Span[][] = [];
  let last = " ";
  for (const span of spans(story.pictured?.(step) ?? story.sentence(step), story.tones)) {
    for (const part of span.text.split(BREAKS).filter(Boolean)) {
      // A full stop stays with the coloured word before it.
      if (last.endsWith(" ") || /^\p{Script=Han}/u.test(part)) words.push([]);
      words.at(-1)?.push({ ...span, text: part });
      last = part;
    }
  }
  const set = ({ text: part, tone }: Span) =>
    text(pen, part, CAPTION_SIZE, tone ? readable(pen, tone) : pen.theme.ink, tone && 650);
  return words.map((parts) => joined(parts.map(set)));
}

export const small = (pen: Pen, content: string): Word =>
  text(pen, content, KEY_SIZE, mix(pen.theme.ground, pen.theme.ink, 0.72));

function swatch(
  { theme }: Pen,
  kind: NonNullable<KeyEntry["swatch"]>,
  tones: Story["tones"],
): Word {
  const size = KEY_SIZE;
  return {
    width: size * 1.4,
    at(left, baseline) {
      const [top, radius] = [baseline - size + 2, size * (kind === "knight" ? 0.35 : 0.15)];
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

export function key(pen: Pen, story: Story): Word[] {
  // The notes explain numbers and badges, for which a large board has no room.
  const detailed =
    !story.board || Math.max(story.board.width * story.panes.length, story.board.height) <= 50;
  return story.key
    .filter(({ swatch }) => swatch || detailed)
    .map((entry) => {
      const label = small(pen, entry.label);
      const { width, at } = entry.swatch
        ? joined([swatch(pen, entry.swatch, story.tones), label])
        : label;
      return { width: width + KEY_GAP, at };
    });
}
