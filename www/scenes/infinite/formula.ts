// The formula's working, with the numbers filled in.

import type { Working } from "../../generated/engine.js";
import type { WorkingPanel } from "../../story/panel.js";
import type { Words } from "../../words/en/index.js";
import { grouped } from "../../words/phrase.js";

export function workingOf(
  { differences: [x, y], bounds: [half, third] }: Working,
  moves: number,
  say: Words["infinite"]["story"],
): WorkingPanel {
  const bound = Math.max(half, third);
  const answer = [[`{m ${say.moves(moves)}}`]];
  const filled = [`= max(${grouped(half)}, ${grouped(third)})`, `= ${grouped(bound)}`];
  const working =
    moves > bound + 1
      ? [{ term: say.exception, lines: answer }]
      : [
          { term: say.bound, lines: [["m = max(⌈x / 2⌉, ⌈(x + y) / 3⌉)"], filled] },
          { term: say.parity(moves > bound), lines: answer },
        ];
  const differences = {
    term: say.differences,
    lines: [[`x = ${grouped(x)},`, `y = ${grouped(y)}`]],
  };
  return { kind: "working", title: say.title, reading: "", rows: [differences, ...working] };
}
