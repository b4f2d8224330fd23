// The squares in each layer, in the order that they grew, as bars that also scrub.

import { type Pair, SIDES, type SideIndex } from "../../board/squares.js";
import type { Tally } from "../../generated/engine.js";
import { clamp } from "../../picture/viewport.js";
import type { ChartPanel } from "../../story/panel.js";
import { grouped, type Phrase, type Tone } from "../../words/phrase.js";
import type { Context, TeachingTool, Timeline } from "../context.js";

/** With more layers than this, a bar is the mean of several. */
const MOST_COLUMNS = 40;
const MOST_LABELS = 13;
/** While predicting, the axis grows by this many layers at a time, so that it tells nothing. */
const BLIND_COLUMNS = 10;

export function chartTool(context: Context, { right, roundAt, stepOf }: Timeline): TeachingTool {
  const { solved, scene, base, setup, player, mistake, exact } = context;
  const say = context.words.teaching;
  const { rounds, method, growingSides, ticks } = solved.summary;
  const blind = setup.activity.kind === "predict";
  const tallies = (round: number) => solved.search.counts(round).sides;
  const sizeOf = ({ standing, fresh }: Tally) => (exact ? standing : fresh);
  // Beside another search, it must say which one it follows.
  let { title } = scene.chart;
  if (base.searches.length > 1) title = say.chart.racing;
  if (mistake && mistake !== "touch") title = say.chart.right;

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
    const side = turnOf(round);
    const whole = tallies(round);
    const found = right && step < right.endOf(round) ? right.trace.counts(step).sides : undefined;
    const sizes = (side === undefined ? SIDES.slice(0, growingSides) : [side]).map((each) => {
      const size = sizeOf(whole[each]);
      return `{${each} ${found ? say.chart.part(sizeOf(found[each]), size) : grouped(size)}}`;
    });
    return say.chart.value(scene.chart.layer(whole[side ?? 0].depth, side), sizes.join(" · "));
  }

  /** Each side's mean layer over some rounds, or 0 if it did not grow in them. */
  function sizes(first: number, last: number): Pair<number> {
    const before = first ? tallies(first - 1) : undefined;
    const after = tallies(last);
    const size = (side: SideIndex) => {
      const layers = after[side].depth - (before?.[side].depth ?? -1);
      const squares = after[side].reached - (before?.[side].reached ?? 0);
      return exact ? after[side].standing : layers && squares / layers;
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

  function panelAt(step: number, tones: Pair<Tone>): ChartPanel {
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
      return SIDES.map((side): ChartPanel["bars"][number] => ({
        x: column + 0.12 + (shared ? side * 0.39 : 0),
        width: shared ? 0.37 : 0.76,
        height: pair[side] && Math.max(2, (100 * pair[side]) / tallest),
        tone: tones[side],
        age: column === current ? "" : column < current ? "past" : "ahead",
      }));
    });
    const ends = span > MOST_LABELS;
    const labels = (ends ? [0, span - 1] : Array.from({ length: span }, (_, n) => n)).map((each) =>
      // Which front grows next is not to be given away.
      blind && round < Math.min(each, rounds) && method === "two-way" ? "" : labelOf(each, ends),
    );
    const seekTo = (target: number) => player.seek(stepOf(clamp(target, 0, rounds)));
    return {
      kind: "chart",
      title,
      reading: readingOf(round, step),
      columns: count,
      current,
      bars,
      labels,
      ends,
      round,
      lastRound: span - 1,
      scrub(share) {
        // The axis would run away under a pointer that uncovers new layers.
        const target = clamp(Math.floor(share * count * stride), 0, blind ? round : rounds);
        if (stepOf(target) !== player.step) seekTo(target);
      },
      // A round that is under way is finished first.
      turn: (by) => seekTo(by > 0 && stepOf(round) > step ? round : round + by),
    };
  }

  return { addTo: ({ panels, tones }, step) => void panels.push(panelAt(step, tones)) };
}
