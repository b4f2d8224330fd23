// `table`: someone's distances beside the right ones, and their faulty search beside the right one.

import type { LongWork } from "../../engine/long-work.js";
import type { SolvedBoard } from "../../engine/solved-board.js";
import type { Diagnosis } from "../../generated/engine.js";
import type { Mark, Pane } from "../../picture/marks.js";
import { EVERY_STEP } from "../../settings/marks.js";
import { Refusal } from "../../settings/refusal.js";
import type { Table } from "../../settings/table.js";
import type { Frame, KeyEntry } from "../../story/frame.js";
import type { Story } from "../../story/story.js";
import type { Square } from "../../types.js";
import type { Phrase } from "../../words/phrase.js";
import type { Context } from "../context.js";
import { type Traced, withVerdict } from "../traced.js";
import { type MarksAt, piecesOf, turnStory, turnsThen } from "../turns.js";
import { signOf } from "./signs.js";
import { theirMarks } from "./their-pane.js";

function* diagnose({ solved, layout, logs }: Context, table: Table): LongWork<Diagnosis> {
  const size = { width: table[0]?.length ?? 0, height: table.length };
  const fits = (width: number, height: number) => size.width === width && size.height === height;
  const misfit = new Refusal((say) => say.table.size(size, layout));
  const isUpright = fits(layout.width, layout.height);
  // A table on its side may come of a known mistake.
  if (!isUpright && !fits(layout.height, layout.width)) throw misfit;

  const numbers = Int32Array.from(table.toReversed().flat());
  const diagnosis = logs.handles.keep((solved as SolvedBoard).search.diagnose(numbers, size.width));
  while (!diagnosis.advance()) yield undefined;
  if (!isUpright && !diagnosis.grade().causes.length) throw misfit;
  return diagnosis;
}

function rightMarks(
  context: Context,
  right: Traced,
  depth: number,
  answer: number,
  rings: Mark[],
): MarksAt {
  // Side 1's colour is the wrong squares', so the targets take side 0's.
  const pieces = piecesOf(context).map((mark) => ({ ...mark, side: 0 as const }));
  const squares: Mark = { kind: "squares", moment: right.moment(answer, false), depth };
  const search = turnsThen(context, right, answer, () => [squares, ...pieces]);
  // A flag would hide the very number that was asked for.
  const starts = pieces.filter((mark) => "glyph" in mark && mark.glyph !== "target");
  return (step, blend) => (step < answer ? search(step, blend) : [squares, ...starts, ...rings]);
}

/** `flood` is the right search of the whole board. */
export function* graded(context: Context, table: Table, flood: SolvedBoard): LongWork<Story> {
  const { logs, name, player, board, words, setup } = context;
  const say = words.table;
  const diagnosis = yield* diagnose(context, table);
  const { right: isRight, wrong, first, causes } = diagnosis.grade();
  const right = logs.queueOf(flood);
  const faulty = diagnosis.trace();
  const theirs = faulty ? logs.add(faulty) : isRight ? right : undefined;
  const answer = Math.max(right.turns, theirs?.turns ?? 0) + 1;
  const depth = flood.summary.rounds;
  const [cause] = causes;
  const whose = cause && !cause.sure ? "suspected" : "yours";

  const numbersOn = (square: Square) =>
    [diagnosis.got(...square), diagnosis.expected(...square)] as const;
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
  const fromOne = causes.some(({ slip }) => slip.kind === "off-by-one");
  const leftPane = theirMarks(context, {
    diagnosis,
    theirs,
    right,
    answer,
    depth,
    fromOne,
    pointer,
  });
  const rightPane = rightMarks(context, right, depth, answer, ringOnFirst(""));

  const told = causes.map((each, index) =>
    index ? say.other(each, !!cause?.sure) : say.cause(each),
  );
  // What can be seen in the table goes before what is only suspected.
  const sign = wrong ? signOf(context, diagnosis) : undefined;
  if (sign) told.splice(cause?.sure ? 1 : 0, 0, sign);
  const [verdict = isRight ? say.right : say.unknown, ...others] = told;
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
    if (step === 0) return theirs ? say.opening[whose] : say.opening.alone;
    return words.joined([
      theirs && did(theirs, say.subjects[whose], step),
      did(right, say.subjects.right, step),
    ]);
  }

  const panes = (step: number, blend: number): Pane[] => [
    {
      marks: leftPane(step, blend),
      title: theirs && step < answer ? say.titles[whose] : say.titles.table(wrong, isRight),
    },
    {
      marks: rightPane(step, blend),
      title: step < answer ? say.titles.rightSearch : say.titles.rightTable,
    },
  ];

  const key: KeyEntry[] = [{ swatch: "fire", label: say.key.wrong }, { label: say.key.numbers }];
  const turns = turnStory(context, { answer, moves: 0, key, panes, sentence });
  const replay = cause && {
    label: say.play[whose],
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
