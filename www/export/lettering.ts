// The key and the caption, set in lines on a canvas.

import { css, deepen, isLight, mix, type Theme } from "../draw/colour.js";
import { setFont } from "../draw/frame.js";
import type { KeyEntry, Scene } from "../scenes/scene.js";
import { type Span, spans, type Tone } from "../words/phrase.js";

export interface Pen {
  context: CanvasRenderingContext2D;
  theme: Theme;
}

/** Something that is never broken across lines. It is drawn from a point on the baseline. */
export interface Word {
  width: number;
  draw(x: number, y: number): void;
}

export const CAPTION_SIZE = 18;
export const KEY_SIZE = 13;
const KEY_GAP = 14;

/** A line may break after a space, or before a Chinese character. */
const BREAKS = /(?<= )|(?=\p{Script=Han})/u;

function text(pen: Pen, content: string, size: number, colour: number, weight = 400): Word {
  const { context } = pen;
  setFont(pen, size, weight);
  return {
    width: context.measureText(content).width,
    draw(x, y) {
      setFont(pen, size, weight);
      context.textAlign = "left";
      context.fillStyle = css(colour);
      context.fillText(content, x, y);
    },
  };
}

export const joined = (words: Word[]): Word => ({
  width: words.reduce((sum, { width }) => sum + width, 0),
  draw(x, y) {
    let left = x;
    for (const word of words) {
      word.draw(left, y);
      left += word.width;
    }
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

export function caption(pen: Pen, scene: Scene, step: number): Word[] {
  const words: Span[][] = [];
  let last = " ";
  for (const span of spans(scene.sentence(step), scene.tones)) {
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

function swatch({ context, theme }: Pen, kind: NonNullable<KeyEntry["swatch"]>): Word {
  const size = KEY_SIZE;
  return {
    width: size * 1.4,
    draw(x, baseline) {
      const y = baseline - size + 2;
      context.fillStyle = css(theme[kind === "both" ? "king" : kind]);
      context.beginPath();
      context.roundRect(x, y, size, size, size * (kind === "knight" ? 0.35 : 0.15));
      context.fill();
      if (kind !== "both") return;
      context.save();
      context.clip();
      context.fillStyle = css(theme.knight);
      context.fill(new Path2D(`M${x} ${y + size}h${size}v${-size}z`));
      context.restore();
    },
  };
}

export function key(pen: Pen, scene: Scene): Word[] {
  // The notes explain numbers and badges, for which a large board has no room.
  const detailed =
    !scene.board || Math.max(scene.board.width * scene.panes.length, scene.board.height) <= 50;
  return scene.key
    .filter(({ swatch }) => swatch || detailed)
    .map((entry) => {
      const label = small(pen, entry.label);
      const { width, draw } = entry.swatch ? joined([swatch(pen, entry.swatch), label]) : label;
      return { width: width + KEY_GAP, draw };
    });
}
