// What happened in a run of the user's own program. Plain text, since names are the user's.

import type { Finding, Holder, Limit, Remark } from "../../generated/review/engine.js";
import { capitalised, counted, grouped } from "../phrase.js";

export type Namer = (node: number) => string;

const LIMITS: Record<Limit, string> = {
  time: "It was still running at the time limit, and was stopped.",
  events: "It reached the limit on adds and takes, and was stopped.",
  printed: "It reached the limit on printed text, and was stopped.",
};

const HOLDERS: Record<Holder, string> = {
  queue: "The entries wait in a queue.",
  layers: "Each layer has a collection of its own.",
  stack: "It does not take the oldest entry, so its numbers need not be the fewest moves.",
  heap: "It takes entries by rank, as from a heap, and not by age. The numbers shown count moves, not costs.",
  bothEnds: "It adds at both ends, as a 0-1 search does. The numbers shown count moves, not costs.",
};

const times = (count: number): string => ["once", "twice"][count - 1] ?? counted(count, "time");
const oftenOf = (count: number): string => (count > 1 ? ` This happened ${times(count)}.` : "");
const pair = ([first, second]: [number, number]): string => `(${first}, ${second})`;

function sentence({ cause, line, nodes, count }: Finding, name: Namer): string {
  const [first, second] = nodes.map(name);
  const at = (text: string) => (line ? `On line ${line}, ${text}` : capitalised(text));
  const often = oftenOf(count);
  const open = `${first}, which is open and not yet reached`;
  const missed = `It took ${second} and did not add ${open}.`;
  const refused = line ? at(`it turned away ${open}.`) : missed;
  switch (cause.is) {
    case "crash":
      return at(`it stopped${first ? ` while handling ${first},` : ""} with ${cause.message}`);
    case "endless":
      return LIMITS[cause.limit];
    case "notOldest":
      return at(
        `it took ${first}, ${counted(cause.taken, "move")} from the start, while ${second}, ${counted(cause.waiting, "move")} from it, was still waiting.${often}`,
      );
    case "requeued":
      return at(
        `it added ${first}, which it had already added. Over the whole search it added that state ${times(cause.times)}, and made ${counted(cause.adds, "add")} where a BFS needs ${grouped(cause.needed)}.`,
      );
    case "offBoard":
      return at(`it added ${first}, which is not on the board.${often}`);
    case "intoWall":
      return at(`it added ${first}, which is a wall (“${cause.symbol}”).${often}`);
    case "break":
      return at(`\`break\` skipped ${open}.${often}`);
    case "bounds":
      return at(`a test turned away ${open}.${often}`);
    case "move":
      return `${missed} It never made the move ${pair(cause.step)}.`;
    case "oneAdd":
      return `${missed} It never added more than one neighbour of a square.`;
    case "symbol":
      return at(
        `it turned away ${first}, next to ${second}. It never moved to a “${cause.symbol}”.`,
      );
    case "earlier":
      return `${refused} Only an earlier search had been there.${often}`;
    case "missed":
      return refused + often;
    case "sharedRows":
      return `The rows of the table${line ? ` made on line ${line}` : ""} are one and the same list, so writing to one row changes them all.`;
    case "answer": {
      const verb = cause.counts === "takes" ? "took from" : "added to";
      const match = cause.counts ? ` That is about how many entries it ${verb} the queue.` : "";
      return `The search reached ${first} in ${counted(cause.moves, "move")}, but the program printed ${cause.printed}.${match}`;
    }
  }
}

function remark(remark: Remark, name: Namer): string {
  switch (remark.kind) {
    case "holder":
      return HOLDERS[remark.holder];
    case "repeats":
      return remark.count > 1
        ? `It added ${name(remark.node)} a second time. In all, ${grouped(remark.count)} of its adds repeated a state.`
        : `It added ${name(remark.node)} a second time, and repeated no other state.`;
    case "refused":
      return `It passed over ${name(remark.node)}, a neighbour that looks open.${oftenOf(remark.count)} It may have rules of its own.`;
    case "neverMoves":
      return `It never made the move ${pair(remark.step)}.`;
    case "leftWaiting":
      return `It ended before reaching the target, with ${counted(remark.count, "state")} still waiting.`;
    case "printed":
      return `The search reached the target in ${counted(remark.moves, "move")}, and the program printed ${remark.printed}.`;
  }
}

export const findings = { sentence, remark };
