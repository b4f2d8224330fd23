// The pseudocode. The lines that a step ran are lit, each with what it did.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Tally } from "../../engine/records.js";
import { grouped } from "../../words/phrase.js";
import { withVerdict } from "../recording.js";
import {
  type Classroom,
  growingSide,
  type Mistake,
  type Search,
  type Story,
  tallies,
} from "../story.js";
import type { TeachWords } from "../words.js";
import { panel } from "./frame.js";

type Line = keyof TeachWords["code"]["lines"];

/** A listing begins with its setup and its loop, and ends with how it fails or runs dry. */
type Listing = [Line, depth: number][];

const turn = (take: Line, moves: Line, add: Line, depth: number): Listing => [
  [take, depth],
  [moves, depth],
  ["skip", depth + 1],
  [add, depth + 1],
];
const head = (start: Line, loop: Line): Listing => [
  [start, 0],
  [loop, 0],
];
const tail = (stop: Line): Listing => [
  [stop, 1],
  ["noPath", 0],
];
const ONE_QUEUE: Listing = [
  ...head("queue", "whileQueue"),
  ["layer", 1],
  ...turn("oldest", "moves", "enqueue", 2),
];

const BY_SQUARE: Record<Search | Exclude<Mistake, "touch">, Listing> = {
  "one-way": [...ONE_QUEUE, ...tail("targetMarked")],
  flood: [...ONE_QUEUE, ["flooded", 0]],
  "two-way": [
    ...head("queues", "whileBoth"),
    ["shorterLayer", 1],
    ...turn("oldest", "moves", "enqueue", 2),
    ...tail("bothMarked"),
  ],
  rescue: [
    ...head("pieceQueues", "ticks"),
    ["eachLayer", 1],
    ...turn("oldest", "pairs", "enqueue", 2),
    ["pairInBoth", 1],
    ["never", 1],
  ],
  alternate: [
    ...head("queues", "whileBoth"),
    ["otherQueue", 1],
    ...turn("oldest", "moves", "enqueue", 1),
    ...tail("bothMarked"),
  ],
  stack: [
    ...head("stack", "whileStack"),
    ...turn("newest", "moves", "push", 1),
    ...tail("targetMarked"),
  ],
};

const ONE_FRONT: Listing = [...head("front", "whileFront"), ["grow", 1]];
const TICK: Listing = [...head("starts", "ticks"), ["kingMoves", 1], ["knightMoves", 1]];

const BY_LAYER: Record<Search | "touch", Listing> = {
  "one-way": [...ONE_FRONT, ...tail("targetInFront")],
  flood: [...ONE_FRONT, ["flooded", 0]],
  "two-way": [...head("fronts", "whileBoth"), ["growSmaller", 1], ...tail("share")],
  rescue: [...TICK, ["share", 1], ["never", 1]],
  touch: [...TICK, ["areasTouch", 1], ["never", 1]],
};

const FAULTY: Line[] = ["areasTouch", "otherQueue", "newest"];

export function codePanel(room: Classroom, story: Story): (step: number) => TemplateResult {
  const { say, setup, run, search, base, name } = room;
  const { recording, mistake, end } = story;
  const listing =
    mistake === "touch"
      ? BY_LAYER.touch
      : recording
        ? BY_SQUARE[mistake ?? search]
        : BY_LAYER[search];
  const stopped = mistake === "touch" ? run.summary().touch : (recording ?? base).outcome.moves;

  /** The lines that a step ran, with a value to show beside each, and whose colour they take. */
  function ran(step: number): { values: Partial<Record<Line, string>>; side?: 0 | 1 } {
    const only = (place: number, value = "") => ({
      values: { [listing.at(place)?.[0] ?? ""]: value },
    });
    if (step >= end) return stopped === undefined ? only(-1) : only(-2, grouped(stopped));
    if (step === 0) return only(0);
    const taken = recording?.turn(step);
    if (taken) {
      const [square, added] = [name(taken.square), withVerdict(taken, "new").length];
      const times = (count: number) => (count ? `×${count}` : undefined);
      const [skip, add] = [times(taken.moves.length - added), times(added)];
      const values = {
        oldest: square,
        newest: square,
        ...(skip && { skip }),
        ...(add && { enqueue: add, push: add }),
      };
      return { values, side: taken.side };
    }
    const now = tallies(run, step);
    if (search === "rescue") {
      // The same numbers as the sentence and the chart.
      const size = ({ fresh, standing }: Tally) =>
        setup.exact ? grouped(standing) : `+${grouped(fresh)}`;
      return { values: { kingMoves: size(now[0]), knightMoves: size(now[1]) } };
    }
    const side = growingSide(run, step);
    const fresh = grouped(now[side].fresh);
    return { values: { grow: fresh, growSmaller: fresh }, side };
  }

  return (step) => {
    const { values, side } = ran(step);
    const lines = listing.map(([line, depth]) => {
      const value = values[line];
      const owner = line === "knightMoves" ? 1 : (side ?? 0);
      const tone = step >= end && stopped !== undefined ? "meeting" : base.tones[owner];
      return html`<li class="depth-${depth} ${tone}" aria-current=${value === undefined ? nothing : "step"}><code class=${FAULTY.includes(line) ? "faulty" : ""}>${say.code.lines[line]}</code><b>${value}</b></li>`;
    });
    return panel("code", mistake ? say.code.mistaken : say.code.title, "", html`<ol>${lines}</ol>`);
  };
}
