// `table`: someone's distances beside the right ones, and their faulty search beside the right one.

import type { Solved } from "../../engine/solved.js";
import type { Diagnosis, Grade, Trace } from "../../generated/engine.js";
import { html, nothing } from "../../lit/index.js";
import { fixtures, type Mark, type Pane } from "../../picture/marks.js";
import { sketches } from "../../picture/sketch.js";
import type { Story } from "../../story/story.js";
import { SLICE_MS, yieldToPage } from "../../timing.js";
import type { PathProblem, Square } from "../../types.js";
import type { Phrase } from "../../words/phrase.js";
import { turnPane, turnSeconds } from "../by-square.js";
import type { Classroom } from "../classroom.js";
import { type Traced, withVerdict } from "../traced.js";
import { readCells } from "./cells.js";
import { signOf } from "./signs.js";
import styles from "./table.css";
import { theirPane } from "./their-pane.js";
import { tableWords } from "./words.js";

async function diagnose(room: Classroom, table: string): Promise<[Diagnosis, Grade]> {
  const { solved, size, logs, setup, language } = room;
  const say = tableWords[language];
  const cells = readCells(table, say);
  const fits = (width: number, height: number) => cells.width === width && cells.height === height;
  const misfit = new Error(say.errors.size(cells, size));
  if (!fits(size.width, size.height) && !fits(size.height, size.width)) throw misfit;
  const begin = () => solved.search.diagnose(cells.numbers, cells.width);
  const finished = () => {
    const again = begin();
    while (!again.advance());
    return again;
  };
  const diagnosis = logs.resumable(finished, begin());
  for (let rested = performance.now(); !diagnosis.advance(); ) {
    if (performance.now() - rested < SLICE_MS) continue;
    await yieldToPage();
    rested = performance.now();
  }
  const grade = diagnosis.grade();
  if (!grade.causes.length && !fits(size.width, size.height)) throw misfit;
  setup.attributes.table = cells.spelled;
  return [diagnosis, grade];
}

function rightPane(
  room: Classroom,
  right: Traced,
  flood: Solved,
  answer: number,
  rings: Mark[],
): Pane {
  // Side 1's colour is the wrong squares', so the targets take side 0's.
  const pieces = fixtures(room.base.panes[0]?.marks(0, 1) ?? []).map((mark) => ({
    ...mark,
    side: 0 as const,
  }));
  const squares: Mark = {
    kind: "squares",
    moment: right.moment(answer, false),
    depth: flood.summary.rounds,
  };
  const pane = turnPane(room, right, answer, { marks: () => [squares, ...pieces] }, 0);
  // A flag would hide the very number that was asked for.
  const table = [
    squares,
    ...pieces.filter((mark) => "glyph" in mark && mark.glyph !== "target"),
    ...rings,
  ];
  return { marks: (step, blend) => (step < answer ? pane.marks(step, blend) : table) };
}

export async function graded(room: Classroom, table: string): Promise<Story> {
  const { base, solved, logs, name, desk, language } = room;
  const say = tableWords[language];
  const [diagnosis, { right: isRight, wrong, first, causes }] = await diagnose(room, table);
  const { to, ...fromStarts } = solved.problem as PathProblem;
  const flood = await room.solve(fromStarts);
  const [right, faulty] = [logs.queueOf(flood), diagnosis.trace()];
  const theirs = faulty
    ? logs.add(() => diagnosis.trace() as Trace, faulty)
    : isRight
      ? right
      : undefined;
  const turns = Math.max(right.turns, theirs?.turns ?? 0);
  const answer = turns + 1;
  const [cause] = causes;
  const who = cause && !cause.sure ? "suspected" : "yours";

  const numbersOn = (square: Square) =>
    [diagnosis.got(...square), diagnosis.expected(...square)] as const;
  const ring = (label: string): Mark[] =>
    first
      ? [{ kind: "sketches", all: [{ shape: "ring", squares: [first], tone: "ink", label }] }]
      : [];
  const left = theirPane(room, {
    diagnosis,
    theirs,
    right,
    answer,
    depth: flood.summary.rounds,
    fromOne: causes.some(({ slip }) => slip.kind === "off-by-one"),
    pointer: first ? ring(say.pointer(...numbersOn(first))) : [],
  });

  const sign = wrong ? signOf(room, diagnosis) : undefined;
  // What can be seen goes before what is only suspected.
  const told = causes.map((each, place) =>
    place ? say.other(each, !!cause?.sure) : say.cause(each),
  );
  const [verdict = isRight ? say.right : say.unknown, ...others] = sign
    ? told.toSpliced(cause?.sure ? 1 : 0, 0, sign)
    : told;
  const where = first
    ? say.first(wrong, name(first), ...numbersOn(first), !room.setup.board?.isOpen(...first))
    : "";
  function did(traced: Traced, subject: string, step: number): Phrase {
    const turn = traced.turn(step);
    return turn
      ? say.takes(subject, `{0 ${name(turn.square)}}`, withVerdict(turn, "new").length)
      : say.ended(subject);
  }
  function sentence(step: number): Phrase {
    if (step >= answer) return verdict;
    if (!step) return theirs ? say.opening[who] : say.opening.alone;
    return say.joined([
      theirs && did(theirs, say.subjects[who], step),
      did(right, say.subjects.right, step),
    ]);
  }
  const replay = () => {
    desk.seek(0);
    desk.play();
  };
  const task = (step: number) => html`<div class="findings">
    ${others.length ? html`<p class="others ${step < answer ? "unseen" : ""}" .textContent=${say.joined(others)}></p>` : nothing}
    <p .textContent=${where}></p>
    ${cause ? html`<button @click=${replay}>${say.play[who]}</button>` : nothing}
  </div>`;

  return {
    ...base,
    steps: answer,
    answer,
    tones: [base.tones[0], "fire"],
    numbers: room.setup.numbers === "none" ? "none" : "distance",
    panes: [
      {
        ...left,
        title: (step) =>
          theirs && step < answer ? say.titles[who] : say.titles.table(wrong, isRight),
      },
      {
        ...rightPane(room, right, flood, answer, ring("")),
        title: (step) => say.titles[step < answer ? "rightSearch" : "rightTable"],
      },
    ],
    overlays: { ...base.overlays, sketches },
    key: [{ swatch: "fire", label: say.key.wrong }, { label: say.key.numbers }],
    seconds: () => turnSeconds(turns),
    sentence,
    pictured: (step) => (step < answer ? sentence(step) : say.joined([verdict, where])),
    described: (step) => (step < answer ? "" : where),
    counter: (step) => room.say.turn.counter(Math.min(step, turns), turns),
    inspect: (square) => ({ facts: [say.pointer(...numbersOn(square))], routes: [] }),
    ...(!isRight && { task }),
    styles,
  };
}
