// What a step did, as the value beside each line of code that it ran.

import type { SideIndex } from "../../board/squares.js";
import type { Turn } from "../../generated/engine.js";
import type { LineRole } from "../../story/teaching.js";
import { grouped } from "../../words/phrase.js";
import type { Context, Timeline } from "../context.js";
import { backedOut } from "../contrast/telling.js";
import type { Recovery } from "../recovery.js";
import { type Traced, withVerdict } from "../traced.js";

/** By role. An empty value only lights its line. */
type Values = { [Does in NonNullable<LineRole["does"]>]?: string | undefined };

/** A line's value if the step ran it, and whose colour it takes: a side's, or the meeting's. */
export type Run = (role: LineRole) => [value: string | undefined, side: SideIndex | undefined];

const times = (count: number): string | undefined => (count ? `×${grouped(count)}` : undefined);
const MOST_COSTS = 3;

function turnValues(
  { words, name, setup, contrast }: Context,
  traced: Traced,
  step: number,
  turn: Turn,
): Values {
  const fresh = withVerdict(turn, "new");
  const here = name(turn.square);
  const tried = {
    take: here,
    try: `×${fresh.length + withVerdict(turn, "seen").length}`,
    test: words.teaching.code.fresh(fresh.length),
  };
  if (contrast && step === traced.turns && traced.outcome.meeting) return { take: here };
  if (contrast === "depth-first")
    return {
      ...tried,
      down: fresh[0] && (setup.activity.kind === "predict" ? "" : name(fresh[0])),
      back: times(backedOut(traced, step, turn)),
    };
  const costs = new Set(
    contrast && fresh.map((square) => traced.moment(step, false).at(square).presences[0]?.distance),
  );
  return {
    ...tried,
    lit: "",
    grow: "",
    cheaper: words.teaching.code.cheaper(fresh.length),
    skip: times(turn.moves.length - fresh.length),
    add: times(fresh.length),
    ...(fresh.length && {
      dist: grouped(turn.distance + 1),
      costs: [...costs].slice(0, MOST_COSTS).join(", "),
      parent: here,
    }),
  };
}

export function runOf(
  context: Context,
  timeline: Timeline,
  recovery: Recovery | undefined,
  step: number,
): Run {
  const { solved, base, scene, name, words, mistake, contrast } = context;
  const { traced, end } = timeline;
  const only =
    (values: Values, side?: SideIndex): Run =>
    ({ does, side: lineSide = side }) => [
      does && (side === undefined || lineSide === side) ? values[does] : undefined,
      side,
    ];

  const arrow = recovery?.arrowAt(step);
  if (arrow) {
    const whole = step === recovery?.last ? "" : undefined;
    return only({ recover: name(arrow.child), recovered: name(arrow.parent), whole }, arrow.side);
  }
  if (step >= end) {
    if (traced?.trace.overflowed()) return only({}, 0);
    const stopped = mistake === "touch" ? solved.summary.touch : (traced ?? base).outcome.moves;
    const answer =
      contrast && contrast !== "depth-first" ? traced?.turn(traced.turns)?.distance : stopped;
    return stopped === undefined ? only({ none: "" }, 0) : only({ found: grouped(answer ?? 0) });
  }
  if (step === 0) return only({ begin: "" }, 0);
  const turn = traced?.turn(step);
  if (traced && turn) return only(turnValues(context, traced, step, turn), turn.side);

  const { sides } = solved.search.counts(step);
  const before = solved.search.counts(step - 1).sides;
  // Where both sides grow, only the line of each has a value.
  if (solved.summary.ticks)
    return ({ does, side = 0 }) => [does === "grow" ? scene.grown(sides[side]) : undefined, side];
  const side = solved.growingSide(step);
  const { fresh, depth } = sides[side];
  const added = fresh ? { dist: grouped(depth), parent: "", add: times(fresh) } : {};
  return only(
    {
      grow: scene.grown(sides[side]),
      take: times(before[side].fresh),
      lit: "",
      try: "",
      test: words.teaching.code.fresh(fresh),
      ...added,
    },
    side,
  );
}
