// A mistake whose answer is right: it marks a square when it is taken, so its queue explodes.

import { MAX_LATE_ENTRIES } from "../generated/limits.js";
import type { Mark, Pane } from "../picture/marks.js";
import { copies } from "../picture/notes.js";
import { pacing } from "../story/walk.js";
import { counted, grouped, type Language, type Phrase } from "../words/phrase.js";
import { answerStep, tracedEnding, turnPane, turnSeconds } from "./by-square.js";
import { type Classroom, overlaid, type Walkthrough } from "./classroom.js";
import { type Traced, withVerdict } from "./traced.js";

const en = {
  wrong: "✗ Marked late",
  right: "✓ Marked at once",
  title: (label: string, entries: number) => `${label}: ${grouped(entries)} queued`,
  key: ["+ not marked", "= marked", "×2 queued twice"],
  start:
    "The mistaken search marks a square when it takes it. The right one marks it as it joins the queue.",
  took: (square: string, again: boolean, added: number, waiting: number) =>
    `Mistaken search: take ${square}${again ? " again" : ""}, and queue its ${counted(added, "unmarked move")}. That leaves ${grouped(waiting)} waiting.`,
  stopped: (entries: number) =>
    `The mistaken search is stopped at ${grouped(MAX_LATE_ENTRIES)} queue entries. The right one needs ${grouped(entries)} in all.`,
  found: (moves: number) => `Both answer {m ${counted(moves, "move")}}`,
  noPath: "Both find that there is no path",
  flooded: "Both reach the same squares",
  exploded: (wrong: number, right: number) =>
    `, but late marks put ${grouped(wrong)} entries in the queue for ${grouped(right)} squares: one that waits can be queued again.`,
  lucky: ", and no square is queued twice here. Try an open board.",
};

const WORDS: Record<Language, typeof en> = {
  en,
  zh: {
    wrong: "✗ 出队时标记",
    right: "✓ 入队时标记",
    title: (label, entries) => `${label}：入队 ${grouped(entries)} 次`,
    key: ["+ 未标记", "= 已标记", "×2 入队两次"],
    start: "错误的搜索在取出格子时才标记它，正确的搜索在它入队时就标记。",
    took: (square, again, added, waiting) =>
      `错误的搜索：${again ? "再次" : ""}取出 ${square}，把它的 ${grouped(added)} 个未标记的落点入队。现在有 ${grouped(waiting)} 个在等待。`,
    stopped: (entries) =>
      `错误的搜索在入队 ${grouped(MAX_LATE_ENTRIES)} 次时被叫停。正确的搜索总共只需 ${grouped(entries)} 次。`,
    found: (moves) => `两者的答案都是 {m ${grouped(moves)} 步}`,
    noPath: "两者的结果都是没有路径",
    flooded: "两者到达的格子相同",
    exploded: (wrong, right) =>
      `，但标记晚了就入队了 ${grouped(wrong)} 次，而格子只有 ${grouped(right)} 个：等待中的格子还会再次入队。`,
    lucky: "，而且这里没有格子重复入队。换个开阔的棋盘试试。",
  },
};

export function markLate(room: Classroom): Walkthrough {
  const { base, solved, logs, size, name, words } = room;
  const say = WORDS[room.language];
  const [traced, right] = [
    logs.add(() => solved.search.mistaken("late-mark")),
    logs.queueOf(solved),
  ];
  const answer = answerStep([traced, right]);
  const turns = Math.max(0, answer - 1);
  const { moves, status } = base.outcome;
  const steps = answer + (moves ?? 0);
  const entries = ({ trace }: Traced, step: number) => trace.sizes(0, step).added;

  const { indices, added } = traced.trace.entries(0);
  function queued(step: number): Mark[] {
    const counts = new Uint32Array(size.width * size.height);
    for (const [place, index] of indices.entries())
      if ((added[place] ?? 0) <= step) counts[index] = (counts[index] ?? 0) + 1;
    return [{ kind: "copies", counts }];
  }

  const pane = (shown: Traced, label: string): Pane => ({
    ...turnPane(
      room,
      shown,
      answer,
      tracedEnding(room, shown, solved.routeOf(shown.trace.route(0))),
      0,
    ),
    title: (step) => say.title(label, entries(shown, step)),
  });

  function sentence(step: number): Phrase {
    const [turn, wrong, needed] = [
      traced.turn(step),
      entries(traced, step),
      entries(right, answer),
    ];
    if (turn) {
      const again = traced.trace.takenAt(step, 0, ...turn.square) !== step;
      return say.took(
        `{0 ${name(turn.square)}}`,
        again,
        withVerdict(turn, "new").length,
        traced.trace.sizes(0, step).waiting,
      );
    }
    if (step < answer && !step) return say.start;
    if (traced.trace.overflowed()) return say.stopped(needed);
    const agreed =
      moves === undefined ? say[status === "flooded" ? "flooded" : "noPath"] : say.found(moves);
    return agreed + (wrong > needed ? say.exploded(wrong, needed) : say.lucky);
  }

  const queues = [say.wrong, say.right].map((title, place) => ({
    pane: place,
    title,
    traced: place ? right : traced,
    sides: 1,
    holder: place ? ("queue" as const) : ("jumble" as const),
  }));
  return {
    traced,
    right,
    mistake: "late-mark",
    frontiers: queues,
    end: answerStep([traced]),
    roundAt: (step) => right.roundOf(step),
    stepOf: (round) => (round < solved.summary.rounds ? right.endOf(round) : answerStep([right])),
    story: {
      ...base,
      steps,
      answer,
      panes: [overlaid(pane(traced, say.wrong), queued), pane(right, say.right)],
      overlays: { copies },
      key: [...base.key.filter(({ swatch }) => swatch), ...say.key.map((label) => ({ label }))],
      seconds: (step) => (step < answer ? turnSeconds(turns) : pacing(answer, steps)(step)),
      sentence,
      counter: (step) =>
        step > answer
          ? words.counter.move(step - answer, steps - answer)
          : room.say.turn.counter(Math.min(step, turns), turns),
    },
  };
}
