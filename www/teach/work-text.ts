// A student's work as the `work` attribute, which `docs/formats.md` specifies.

import type { Layout } from "../board/axes.js";
import { squareCode } from "../board/names.js";
import { isOnBoard, type SideIndex } from "../board/squares.js";
import type { Solved } from "../engine/solved.js";
import { refuseValue } from "../settings/refusal.js";
import { parseSquare } from "../settings/syntax.js";
import type { Setup } from "../setup/setup.js";
import type { Square } from "../types.js";
import type { Attempt, MeetingWork, Work } from "./work.js";

/** Far more than anyone marks by hand, and few enough to grade at once. */
const MOST_SQUARES = 2000;
/** Checking reads the whole board, so on a larger one it waits for a click and not for a link. */
const LARGEST_CHECKED = 1024 * 1024;

/** A node's name may hold any sign, so here it goes by its square. */
const unnamed = (layout: Layout | undefined) => layout && { ...layout, graph: undefined };

export function writeWork({ layer, square, meeting }: Work, named: Layout | undefined): string {
  const layout = unnamed(named);
  const term = (head: unknown[], squares: (Square | undefined)[] = []) =>
    [...head, ...squares.flatMap((each) => (each ? [squareCode(each, layout)] : []))].join(":");
  const typed = meeting?.typed.normalize("NFKC").trim() ?? "";
  const { act } = meeting ?? {};
  return [
    layer?.side === 0 && "ask:0",
    ...(layer?.attempts ?? []).map(({ checked, step, side, marked }) =>
      term([checked ? "checked" : "marked", step, side], marked),
    ),
    square && term(["took", square.step], [square.square]),
    meeting?.square && term(["guess"], [meeting.square]),
    /^\d{1,9}$/.test(typed) &&
      `${act?.kind === "check" && act.typed === meeting?.typed ? "answer" : "typed"}:${typed}`,
    act?.kind === "none" && "none",
  ]
    .filter(Boolean)
    .join(" ");
}

export function readWork(text: string, { problem, board }: Setup, searches: Solved[]): Work {
  const layout = unnamed(problem.layout) as Layout;
  const sides = searches[0]?.summary.growingSides ?? 1;
  const work: Work = {};
  const layer = () => (work.layer ??= { side: 1, attempts: [] });
  const guess = (changes: Partial<MeetingWork>) => {
    work.meeting = { typed: "", ...work.meeting, ...changes };
  };
  const checks = layout.width * layout.height <= LARGEST_CHECKED;
  let total = 0;
  for (const term of text.split(/\s+/).filter(Boolean)) {
    const refuse = () => refuseValue("work", term, ({ expected }) => expected.work);
    const [kind, ...values] = term.split(":");
    const number = (most: number) => {
      const value = values.shift() ?? "";
      return /^\d{1,9}$/.test(value) && Number(value) <= most ? Number(value) : refuse();
    };
    const side = () => number(sides - 1) as SideIndex;
    const squares = () =>
      values.map((name) => {
        const square = parseSquare(name, layout) ?? refuse();
        return isOnBoard(layout, square) && ++total <= MOST_SQUARES ? square : refuse();
      });

    if (kind === "ask") layer().side = side();
    else if (kind === "marked" || kind === "checked") {
      const head = { step: number(Infinity), side: side(), checked: checks && kind === "checked" };
      const marked = [...new Map(squares().map((square) => [`${square}`, square])).values()];
      const attempt: Attempt = { ...head, marked, asked: head.checked ? undefined : marked.at(-1) };
      layer().attempts.push(attempt);
    } else if (kind === "took") work.square = { step: number(Infinity), square: squares()[0] };
    else if (kind === "guess") {
      const [square = refuse()] = squares();
      if (!board?.isOpen(...square)) refuse();
      guess({ square, act: { kind: "pick", square } });
    } else if (kind === "typed" || kind === "answer") {
      const typed = String(number(Infinity));
      guess({ typed, ...(checks && kind === "answer" && { act: { kind: "check", typed } }) });
    } else if (kind === "none") guess({ act: { kind } });
    else refuse();
  }
  return work;
}
