// `table`: someone's distances beside the right ones, and a search that fits them beside the right one.

import type { LongWork } from "../../engine/long-work.js";
import type { SolvedBoard } from "../../engine/solved-board.js";
import { type Mark, type Pane, withSquares } from "../../picture/marks.js";
import { EVERY_STEP } from "../../settings/marks.js";
import type { Table } from "../../settings/table.js";
import type { Frame, KeyEntry } from "../../story/frame.js";
import type { Story } from "../../story/story.js";
import type { Square } from "../../types.js";
import type { Phrase } from "../../words/phrase.js";
import type { Context } from "../context.js";
import { type Traced, withVerdict } from "../traced.js";
import { type MarksAt, piecesOf, turnStory, turnsThen } from "../turns.js";
import { type Reading, read } from "./reading.js";
import { signOf } from "./signs.js";
import { theirMarks } from "./their-pane.js";

function rightMarks(
  context: Context,
  { expected: number }: Reading,
  right: Traced,
  depth: number,
  answer: number,
  rings: Mark[],
): MarksAt {
  // Side 1's colour is the wrong squares', so the targets take side 0's.
  const pieces = piecesOf(context).map((mark) => ({ ...mark, side: 0 as const }));
  const squares: Mark = { kind: "squares", moment: right.moment(answer, false), depth, number };
  const search = turnsThen(context, right, answer, () => [squares, ...pieces]);
  // A flag would hide the very number that was asked for.
  const starts = pieces.filter((mark) => "glyph" in mark && mark.glyph !== "target");
  return (step, blend) =>
    step < answer ? withSquares(search(step, blend), { number }) : [squares, ...starts, ...rings];
}

/** `flood` is the right search of the whole board. */
export function* graded(context: Context, table: Table, flood: SolvedBoard): LongWork<Story> {
  const { logs, name, player, board, words, setup } = context;
  const say = words.table;
  const reading = yield* read(context, table);
  const { diagnosis, origin } = reading;
  const { right: isRight, wrong, first, causes } = diagnosis.grade();
  const right = logs.queueOf(flood);
  const faulty = diagnosis.trace();
  const theirs = faulty ? logs.add(faulty) : isRight ? right : undefined;
  const answer = Math.max(right.turns, theirs?.turns ?? 0) + 1;
  const depth = flood.summary.rounds;

  const numbersOn = (square: Square) => [reading.got(square), reading.expected(square)] as const;
  function ringOnFirst(label: string): Mark[] {
    if (!first) return [];
    return [
      {
        kind: "annotations",
        all: [{ shape: "ring", squares: [first], tone: "ink", label, steps: EVERY_STEP }],
      },
    ];
  }
  const pointer = ringOnFirst(first ? say.pointer(...numbersOn(first)) : "");
  const leftPane = theirMarks(context, { reading, theirs, right, answer, depth, pointer });
  const rightPane = rightMarks(context, reading, right, depth, answer, ringOnFirst(""));

  const told = causes.map((cause, index) => say.cause(cause, index > 0));
  const sign = wrong && !causes[0]?.sure ? signOf(context, table, reading) : undefined;
  if (sign) told.unshift(sign);
  const praise = origin ? say.rightFromOne : say.right;
  if (!told.length) told.push(isRight ? praise : say.unknown);
  const [verdict = "", ...others] = origin ? [...told, say.fromOne] : told;
  const firstWrongSquare = first
    ? say.first(wrong, name(first), ...numbersOn(first), !board.isOpen(...first))
    : "";

  function did(traced: Traced, subject: string, step: number): Phrase {
    const turn = traced.turn(step);
    if (!turn) return say.ended(subject);
    return say.takes(subject, `{0 ${name(turn.square)}}`, withVerdict(turn, "new").length);
  }

  function sentence(step: number): Phrase {
    if (step >= answer) return verdict;
    if (step === 0) return theirs ? say.opening.both : say.opening.alone;
    return words.joined([
      theirs && did(theirs, say.subjects.fitting, step),
      did(right, say.subjects.right, step),
    ]);
  }

  const panes = (step: number, blend: number): Pane[] => [
    {
      marks: leftPane(step, blend),
      title: theirs && step < answer ? say.titles.fitting : say.titles.table(wrong, isRight),
    },
    {
      marks: rightPane(step, blend),
      title: step < answer ? say.titles.rightSearch : say.titles.rightTable,
    },
  ];

  const key: KeyEntry[] = [{ swatch: "fire", label: say.key.wrong }, { label: say.key.numbers }];
  const turns = turnStory(context, { answer, moves: 0, key, panes, sentence });
  const replay = faulty && {
    label: say.play,
    press() {
      player.seek(0);
      player.play();
    },
  };

  function frame(step: number, blend: number): Frame {
    const frame = turns.frame(step, blend);
    const final = step >= answer;
    frame.tones = [frame.tones[0], "fire"];
    if (setup.display.numbers !== "none") frame.numbers = "distance";
    if (isRight) return frame;
    frame.findings = { otherCauses: words.joined(others), firstWrongSquare, final, replay };
    if (final) frame.description.push(firstWrongSquare);
    return frame;
  }

  return {
    ...turns,
    frame,
    inspect: (square) => ({ facts: [say.pointer(...numbersOn(square))], routes: [] }),
  };
}
