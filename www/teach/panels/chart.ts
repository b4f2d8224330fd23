// The squares in each layer, in the order that they grew, as bars that also scrub.

import { type Pair, SIDES, type SideIndex } from "../../engine/squares.js";
import type { Tally } from "../../generated/engine.js";
import { html, svg, type TemplateResult } from "../../lit/index.js";
import { clamp } from "../../picture/viewport.js";
import type { ChartView } from "../../story/panel.js";
import { coloured } from "../../words/coloured.js";
import { grouped, type Phrase, plain } from "../../words/phrase.js";
import type { Classroom, Walkthrough } from "../classroom.js";
import { type Panel, titled } from "./frame.js";

/** With more layers than this, a bar is the mean of several. */
const MOST_COLUMNS = 40;
const MOST_LABELS = 13;
/** While predicting, the axis grows by this many layers at a time, so that it tells nothing. */
const BLIND_COLUMNS = 10;
const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

export function chartPanel(
  { solved, say, own, base, setup, desk }: Classroom,
  { story, right, mistake, roundAt, stepOf }: Walkthrough,
): Panel<ChartView> {
  const { rounds, method, growingSides, ticks } = solved.summary;
  const blind = !!story.pick;
  const tallies = (round: number) => solved.search.counts(round).sides;
  const sizeOf = ({ standing, fresh }: Tally) => (setup.exact ? standing : fresh);
  // Beside another search, it must say which one it follows.
  const rivalled = mistake ? say.chart.right : say.chart.racing;
  const title = story.panes.length > 1 && mistake !== "touch" ? rivalled : own.chart.title;

  /** The side that grows alone in a round, where two take turns. */
  const turnOf = (round: number) =>
    method === "two-way" && round > 0 ? solved.growingSide(round) : undefined;

  /** A round's layer. Two fronts count their layers apart. */
  function labelOf(round: number, total: boolean): Phrase {
    const side = turnOf(round);
    if (side === undefined) return grouped(round);
    const depth = (each: SideIndex) => `{${each} ${grouped(tallies(round)[each].depth)}}`;
    return total ? SIDES.map(depth).join(" + ") : depth(side);
  }

  /** A round's layer and its size, and how much of it has been found by a step. */
  function readingOf(round: number, step: number): Phrase {
    const [side, whole] = [turnOf(round), tallies(round)];
    const found = right && step < right.endOf(round) ? right.trace.counts(step).sides : undefined;
    const sizes = (side === undefined ? SIDES.slice(0, growingSides) : [side]).map((each) => {
      const size = sizeOf(whole[each]);
      return `{${each} ${found ? say.chart.part(sizeOf(found[each]), size) : grouped(size)}}`;
    });
    return say.chart.value(own.chart.layer(whole[side ?? 0].depth, side), sizes.join(" · "));
  }

  /** Each side's mean layer over some rounds, or 0 if it did not grow in them. */
  function sizes(first: number, last: number): Pair<number> {
    const [before, after] = [first ? tallies(first - 1) : undefined, tallies(last)];
    const size = (side: SideIndex) => {
      const layers = after[side].depth - (before?.[side].depth ?? -1);
      const squares = after[side].reached - (before?.[side].reached ?? 0);
      return setup.exact ? after[side].standing : layers && squares / layers;
    };
    return [size(0), size(1)];
  }

  function plot(known: number, span: number) {
    const stride = Math.ceil(span / MOST_COLUMNS);
    const columns = Array.from({ length: Math.floor(known / stride) + 1 }, (_, column) =>
      sizes(column * stride, Math.min((column + 1) * stride - 1, known)),
    );
    return {
      span,
      stride,
      columns,
      count: Math.ceil(span / stride),
      tallest: Math.max(...columns.flat()),
    };
  }
  const whole = plot(rounds, rounds + 1);

  function at(step: number): { view: ChartView; round: number; span: number; stride: number } {
    const working = roundAt(step);
    // A layer that is only half grown would give away the rest of it.
    const round = blind && stepOf(working) > Math.max(step, 0) ? working - 1 : working;
    const { span, stride, columns, count, tallest } =
      blind && round < rounds
        ? plot(round, BLIND_COLUMNS * Math.ceil((round + 2) / BLIND_COLUMNS))
        : whole;
    const current = Math.floor(round / stride);
    const bars = columns.flatMap((pair, column) => {
      const shared = (ticks && growingSides > 1) || pair.every(Boolean);
      return SIDES.map((side): ChartView["bars"][number] => ({
        x: column + 0.12 + (shared ? side * 0.39 : 0),
        width: shared ? 0.37 : 0.76,
        height: pair[side] && Math.max(2, (100 * pair[side]) / tallest),
        tone: base.tones[side],
        age: column === current ? "" : column < current ? "past" : "ahead",
      }));
    });
    const ends = span > MOST_LABELS;
    const labels = (ends ? [0, span - 1] : Array.from({ length: span }, (_, n) => n)).map((each) =>
      // Which front grows next is not to be given away.
      blind && round < Math.min(each, rounds) && method === "two-way" ? "" : labelOf(each, ends),
    );
    const heading = { title, reading: readingOf(round, step) };
    const view: ChartView = {
      kind: "chart",
      ...heading,
      columns: count,
      current,
      bars,
      labels,
      ends,
    };
    return { view, round, span, stride };
  }

  function render(step: number): TemplateResult {
    const { view, round, span, stride } = at(step);
    const { columns: count, current, labels, ends, reading } = view;
    const bars = view.bars.map(
      ({ x, width, height, tone, age }) =>
        svg`<rect class="${tone} ${age}" x=${x} y=${100 - height} width=${width} height=${height} />`,
    );
    const go = (target: number) => desk.seek(stepOf(clamp(target, 0, rounds)));
    const scrub = (event: PointerEvent) => {
      const area = event.currentTarget as Element;
      if (event.type === "pointerdown" && event.button === 0)
        area.setPointerCapture(event.pointerId);
      if (!area.hasPointerCapture(event.pointerId)) return;
      const { left, width } = area.getBoundingClientRect();
      const target = Math.floor(((event.clientX - left) / width) * count * stride);
      // The axis would run away under a pointer that uncovers new layers.
      const reachable = clamp(target, 0, blind ? round : rounds);
      if (stepOf(reachable) !== desk.step) go(reachable);
    };
    const press = (event: KeyboardEvent) => {
      const change = KEYS[event.key];
      if (!change || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      go(change > 0 && stepOf(round) > step ? round : round + change);
    };

    return titled(
      view,
      base,
      html`<div class="plot" role="slider" tabindex="0" aria-label=${title} aria-valuemin="0" aria-valuemax=${span - 1} aria-valuenow=${round} aria-valuetext=${plain(reading)} @pointerdown=${scrub} @pointermove=${scrub} @keydown=${press}>
        <div class="bars"><svg viewBox="0 0 ${count} 100" preserveAspectRatio="none" aria-hidden="true"><rect class="now" x=${current} width="1" height="100" />${bars}</svg></div>
        <div class="axis ${ends ? "ends" : ""}" aria-hidden="true">${labels.map((label) => html`<span>${coloured(label, base.tones)}</span>`)}</div>
      </div>`,
    );
  }

  return { view: (step) => at(step).view, render };
}
