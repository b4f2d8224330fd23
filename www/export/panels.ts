// The queue, the code, the chart and the formula, as shapes.

import { mix } from "../picture/colour.js";
import { alarmOn, fontOf } from "../picture/paint.js";
import type { Shape } from "../picture/shapes.js";
import type { Frame } from "../story/frame.js";
import type { ChartPanel, CodePanel, Panel, QueuePanel, WorkingPanel } from "../story/panel.js";
import { spans } from "../words/phrase.js";
import { flowing, joined, muted, type Pen, text, type Word, words, wrap } from "./lettering.js";

export const PANEL_WIDTH = 300;
const SMALL = 12;
const LINE = 19;
const GAP = 14;
const SLOT = 24;
const SLOT_GAP = 4;
const CHART_HEIGHT = 84;
const MONOSPACE = "ui-monospace,Menlo,Consolas,monospace";
const BAR_STRENGTH = { past: 0.55, "": 1, ahead: 0.2 };

/** Draws from the top down. Its height does not depend on the step. */
class Column {
  readonly shapes: Shape[] = [];
  y = 0;

  constructor(
    readonly pen: Pen,
    readonly frame: Frame,
  ) {}

  get #rule(): number {
    return mix(this.pen.theme.ground, this.pen.theme.ink, 0.16);
  }

  #said(said: string, size: number, anchor: 0 | 0.5 | 1): Word {
    const set = words(this.pen, spans(said, this.frame.tones), size, muted(this.pen));
    return flowing(joined(set), anchor);
  }

  /** A line with something at each end. */
  #row(left: Word, right: Word): void {
    const baseline = this.y + SMALL + 1;
    this.shapes.push(...left.at(0, baseline), ...right.at(PANEL_WIDTH - right.width, baseline));
    this.y += LINE;
  }

  #sheet(height: number): void {
    const box = { left: 0.5, top: this.y + 0.5, width: PANEL_WIDTH - 1, height: height - 1 };
    this.shapes.push({
      kind: "rect",
      ...box,
      radius: 7,
      fill: this.pen.theme.paper,
      stroke: this.#rule,
      lineWidth: 1,
    });
  }

  add(view: Panel): void {
    if (this.y) this.y += GAP;
    this.#row(
      text(this.pen, view.title.toUpperCase(), SMALL - 1, muted(this.pen), 650),
      this.#said(view.reading, SMALL, 1),
    );
    if (view.kind === "queue") this.#queue(view);
    else if (view.kind === "code") this.#code(view);
    else if (view.kind === "chart") this.#chart(view);
    else this.#working(view);
  }

  #queue({ lanes, footnote = "" }: QueuePanel): void {
    const { pen, shapes } = this;
    const { theme } = pen;
    for (const { name, counts, tone, columns, rows, slots } of lanes) {
      this.#row(this.#said(name, SMALL, 0), this.#said(counts, SMALL - 1, 1));
      const width = (PANEL_WIDTH + SLOT_GAP) / columns - SLOT_GAP;
      for (const [place, { text, entry, later }] of slots.entries()) {
        const hidden = !entry;
        const rank = entry?.rank;
        const left = (place % columns) * (width + SLOT_GAP);
        const top = this.y + Math.floor(place / columns) * (SLOT + SLOT_GAP);
        const paint = hidden
          ? { fill: mix(theme.ground, theme.ink, 0.05) }
          : {
              fill: mix(theme.paper, theme[tone], later ? 0 : 0.36),
              stroke: theme[tone],
              lineWidth: 1,
            };
        const font = fontOf(theme, SMALL, later || hidden ? 400 : 600);
        shapes.push(
          { kind: "rect", left, top, width, height: SLOT, radius: 5, ...paint },
          {
            kind: "text",
            text: rank ? `${text} · ${rank}` : text,
            x: left + width / 2,
            y: top + 16.5,
            font,
            fill: theme.ink,
            maxWidth: width - 4,
          },
        );
        if (later && !slots[place - 1]?.later)
          shapes.push({
            kind: "rect",
            left: left - 3,
            top: top - 1,
            width: 2,
            height: SLOT + 2,
            fill: theme.ink,
          });
      }
      this.y += rows * (SLOT + SLOT_GAP);
    }
    for (const line of wrap(words(pen, [{ text: footnote }], SMALL - 1, muted(pen)), PANEL_WIDTH)) {
      this.y += SMALL + 3;
      shapes.push(...flowing(line).at(0, this.y - 3));
    }
  }

  #code({ lines }: CodePanel): void {
    const { theme } = this.pen;
    const font = { family: MONOSPACE, size: SMALL, weight: 400 };
    this.#sheet(lines.length * LINE + 10);
    for (const [place, { depth, text, faulty, value, tone }] of lines.entries()) {
      const top = this.y + 5 + place * LINE;
      const x = 9 + depth * 11;
      const y = top + 13.5;
      const lit = { kind: "rect", left: 1, top, height: LINE } as const;
      if (value !== undefined)
        this.shapes.push(
          { ...lit, width: PANEL_WIDTH - 2, fill: mix(theme.paper, theme[tone], 0.15) },
          { ...lit, width: 3, fill: theme[tone] },
        );
      const fill = faulty ? alarmOn(theme) : theme.ink;
      this.shapes.push({
        kind: "text",
        text,
        x,
        y,
        font,
        fill,
        align: "left",
        maxWidth: PANEL_WIDTH - x - (value ? 14 + value.length * 7 : 8),
      });
      if (faulty)
        this.shapes.push({
          kind: "rect",
          left: x,
          top: y + 2.5,
          width: this.pen.device.measure(text, font),
          height: 1,
          fill,
        });
      if (value)
        this.shapes.push({
          kind: "text",
          text: value,
          x: PANEL_WIDTH - 7,
          y,
          font: fontOf(theme, SMALL, 650),
          fill: theme.ink,
          align: "right",
        });
    }
    this.y += lines.length * LINE + 10;
  }

  #chart({ columns, current, bars, labels, ends }: ChartPanel): void {
    const { theme } = this.pen;
    const unit = PANEL_WIDTH / columns;
    const floor = this.y + CHART_HEIGHT;
    const band = { left: current * unit, top: this.y, width: unit, height: CHART_HEIGHT };
    this.shapes.push({ kind: "rect", ...band, fill: mix(theme.ground, theme.ink, 0.07) });
    for (const { x, width, height: share, tone, age } of bars.filter(({ height }) => height)) {
      const height = (share * CHART_HEIGHT) / 100;
      const fill = mix(theme.ground, theme[tone], BAR_STRENGTH[age]);
      this.shapes.push({
        kind: "rect",
        left: x * unit,
        top: floor - height,
        width: width * unit,
        height,
        fill,
      });
    }
    this.shapes.push({
      kind: "rect",
      left: 0,
      top: floor,
      width: PANEL_WIDTH,
      height: 1,
      fill: this.#rule,
    });
    for (const [place, label] of labels.entries()) {
      const { width, at } = this.#said(label, SMALL - 1, ends ? (place ? 1 : 0) : 0.5);
      this.shapes.push(
        ...at(ends ? place * (PANEL_WIDTH - width) : (place + 0.5) * unit - width / 2, floor + 14),
      );
    }
    this.y = floor + LINE;
  }

  #working({ rows }: WorkingPanel): void {
    const { pen, frame } = this;
    const set = (said: string, size: number, fill?: number) =>
      wrap(words(pen, spans(said, frame.tones), size, fill), PANEL_WIDTH - 20).map((line) =>
        flowing(line),
      );
    const lines = rows.flatMap(({ term, lines }) => [
      ...set(term, SMALL, muted(pen)),
      ...lines.flatMap((parts) => set(parts.join(" "), SMALL + 2)),
    ]);
    this.#sheet(lines.length * (LINE + 2) + 12);
    for (const [place, line] of lines.entries())
      this.shapes.push(...line.at(10, this.y + (place + 1) * (LINE + 2)));
    this.y += lines.length * (LINE + 2) + 12;
  }
}

export function panels(pen: Pen, frame: Frame): { shapes: Shape[]; height: number } {
  const column = new Column(pen, frame);
  for (const view of frame.panels) column.add(view);
  return { shapes: column.shapes, height: column.y };
}
