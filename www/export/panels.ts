// The queue, the code, the chart and the formula, as shapes.

import { mix } from "../picture/colour.js";
import { alarmOn, fontOf } from "../picture/paint.js";
import type { Paint, Shape } from "../picture/shapes.js";
import type { Frame } from "../story/frame.js";
import type {
  ChartPanel,
  CodePanel,
  Lane,
  Panel,
  QueuePanel,
  WorkingPanel,
} from "../story/panel.js";
import { spans } from "../words/phrase.js";
import { flowing, joined, muted, type Pen, text, type Word, words, wrap } from "./lettering.js";

export const PANEL_WIDTH = 300;
const FONT_SIZE = 12;
const LINE_HEIGHT = 19;
const GAP = 14;
const SLOT_HEIGHT = 24;
const SLOT_GAP = 4;
const CHART_HEIGHT = 84;
const MONOSPACE = "ui-monospace,Menlo,Consolas,monospace";
const BAR_STRENGTH = { past: 0.55, "": 1, ahead: 0.2 };

type RectStyle = Paint & { radius?: number };

/** Draws from the top down. Its height does not depend on the step. */
class Column {
  readonly shapes: Shape[] = [];
  y = 0;

  constructor(
    readonly pen: Pen,
    readonly frame: Frame,
  ) {}

  get #lineColour(): number {
    return mix(this.pen.theme.ground, this.pen.theme.ink, 0.16);
  }

  #phrase(phrase: string, size: number, anchor: 0 | 0.5 | 1): Word {
    const parts = words(this.pen, spans(phrase, this.frame.tones), size, muted(this.pen));
    return flowing(joined(parts), anchor);
  }

  #rect(left: number, top: number, width: number, height: number, style: RectStyle): void {
    this.shapes.push({ kind: "rect", left, top, width, height, ...style });
  }

  /** A line with something at each end. */
  #row(left: Word, right: Word): void {
    const baseline = this.y + FONT_SIZE + 1;
    this.shapes.push(...left.at(0, baseline), ...right.at(PANEL_WIDTH - right.width, baseline));
    this.y += LINE_HEIGHT;
  }

  /** A bordered background, under what is drawn next. */
  #card(height: number): void {
    const style = { radius: 7, fill: this.pen.theme.paper, stroke: this.#lineColour, lineWidth: 1 };
    this.#rect(0.5, this.y + 0.5, PANEL_WIDTH - 1, height - 1, style);
  }

  add(panel: Panel): void {
    if (this.y) this.y += GAP;
    this.#row(
      text(this.pen, panel.title.toUpperCase(), FONT_SIZE - 1, muted(this.pen), 650),
      this.#phrase(panel.reading, FONT_SIZE, 1),
    );
    if (panel.kind === "queue") this.#queue(panel);
    else if (panel.kind === "code") this.#code(panel);
    else if (panel.kind === "chart") this.#chart(panel);
    else this.#working(panel);
  }

  #queue({ lanes, footnote = "" }: QueuePanel): void {
    const { pen } = this;
    for (const lane of lanes) this.#lane(lane);
    for (const line of wrap(
      words(pen, [{ text: footnote }], FONT_SIZE - 1, muted(pen)),
      PANEL_WIDTH,
    )) {
      this.y += FONT_SIZE + 3;
      this.shapes.push(...flowing(line).at(0, this.y - 3));
    }
  }

  #lane({ name, counts, tone, columns, rows, slots }: Lane): void {
    const { theme } = this.pen;
    this.#row(this.#phrase(name, FONT_SIZE, 0), this.#phrase(counts, FONT_SIZE - 1, 1));
    const width = (PANEL_WIDTH + SLOT_GAP) / columns - SLOT_GAP;
    for (const [index, { text, entry, later }] of slots.entries()) {
      const left = (index % columns) * (width + SLOT_GAP);
      const top = this.y + Math.floor(index / columns) * (SLOT_HEIGHT + SLOT_GAP);
      const tint = mix(theme.paper, theme[tone], later ? 0 : 0.36);
      const paint = entry
        ? { fill: tint, stroke: theme[tone], lineWidth: 1 }
        : { fill: mix(theme.ground, theme.ink, 0.05) };
      this.#rect(left, top, width, SLOT_HEIGHT, { radius: 5, ...paint });
      this.shapes.push({
        kind: "text",
        text: entry?.rank ? `${text} · ${entry.rank}` : text,
        x: left + width / 2,
        y: top + 16.5,
        font: fontOf(theme, FONT_SIZE, entry && !later ? 600 : 400),
        fill: theme.ink,
        maxWidth: width - 4,
      });
      const beginsNextLayer = later && !slots[index - 1]?.later;
      if (beginsNextLayer) this.#rect(left - 3, top - 1, 2, SLOT_HEIGHT + 2, { fill: theme.ink });
    }
    this.y += rows * (SLOT_HEIGHT + SLOT_GAP);
  }

  #code({ lines }: CodePanel): void {
    const { theme, device } = this.pen;
    const font = { family: MONOSPACE, size: FONT_SIZE, weight: 400 };
    const valueStyle = {
      font: fontOf(theme, FONT_SIZE, 650),
      fill: theme.ink,
      align: "right",
    } as const;
    const height = lines.length * LINE_HEIGHT + 10;
    this.#card(height);
    for (const [index, { depth, text, faulty, value, tone }] of lines.entries()) {
      const top = this.y + 5 + index * LINE_HEIGHT;
      const x = 9 + depth * 11;
      const y = top + 13.5;
      if (value !== undefined) {
        this.#rect(1, top, PANEL_WIDTH - 2, LINE_HEIGHT, {
          fill: mix(theme.paper, theme[tone], 0.15),
        });
        this.#rect(1, top, 3, LINE_HEIGHT, { fill: theme[tone] });
      }
      const fill = faulty ? alarmOn(theme) : theme.ink;
      const maxWidth = PANEL_WIDTH - x - (value ? 14 + value.length * 7 : 8);
      this.shapes.push({ kind: "text", text, x, y, font, fill, align: "left", maxWidth });
      if (faulty) this.#rect(x, y + 2.5, device.measure(text, font), 1, { fill });
      if (value)
        this.shapes.push({ kind: "text", text: value, x: PANEL_WIDTH - 7, y, ...valueStyle });
    }
    this.y += height;
  }

  #chart({ columns, current, bars, labels, ends }: ChartPanel): void {
    const { theme } = this.pen;
    const unit = PANEL_WIDTH / columns;
    const floor = this.y + CHART_HEIGHT;
    const highlight = mix(theme.ground, theme.ink, 0.07);
    this.#rect(current * unit, this.y, unit, CHART_HEIGHT, { fill: highlight });
    for (const { x, width, height: percent, tone, age } of bars) {
      const height = (percent * CHART_HEIGHT) / 100;
      const fill = mix(theme.ground, theme[tone], BAR_STRENGTH[age]);
      if (height) this.#rect(x * unit, floor - height, width * unit, height, { fill });
    }
    this.#rect(0, floor, PANEL_WIDTH, 1, { fill: this.#lineColour });
    for (const [index, label] of labels.entries()) {
      const end = index === 0 ? 0 : 1;
      const { width, at } = this.#phrase(label, FONT_SIZE - 1, ends ? end : 0.5);
      const left = ends ? end * (PANEL_WIDTH - width) : (index + 0.5) * unit - width / 2;
      this.shapes.push(...at(left, floor + 14));
    }
    this.y = floor + LINE_HEIGHT;
  }

  #working({ rows }: WorkingPanel): void {
    const { pen, frame } = this;
    const linesOf = (phrase: string, size: number, fill?: number) =>
      wrap(words(pen, spans(phrase, frame.tones), size, fill), PANEL_WIDTH - 20);
    const lines = rows.flatMap(({ term, lines }) => [
      ...linesOf(term, FONT_SIZE, muted(pen)),
      ...lines.flatMap((parts) => linesOf(parts.join(" "), FONT_SIZE + 2)),
    ]);
    const height = lines.length * (LINE_HEIGHT + 2) + 12;
    this.#card(height);
    for (const [index, line] of lines.entries())
      this.shapes.push(...flowing(line).at(10, this.y + (index + 1) * (LINE_HEIGHT + 2)));
    this.y += height;
  }
}

export function panels(pen: Pen, frame: Frame): { shapes: Shape[]; height: number } {
  const column = new Column(pen, frame);
  for (const panel of frame.panels) column.add(panel);
  return { shapes: column.shapes, height: column.y };
}
