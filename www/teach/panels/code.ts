// The search in words, Python or C++. The lines that a step ran are lit, each with what it did.

import { listingOf, programOf } from "../../code/program.js";
import { briefOf } from "../../code/routine.js";
import { NARRATORS } from "../../scenes/stories.js";
import type { CodePanel } from "../../story/panel.js";
import type { Line, LineRole } from "../../story/teaching.js";
import type { Context, TeachingTool, Timeline } from "../context.js";
import type { Recovery } from "../recovery.js";
import { runOf } from "./run.js";

const RECOVERY_LINES: [depth: number, does?: LineRole["does"]][] = [
  [0],
  [0, "recover"],
  [1, "recovered"],
  [0, "whole"],
];

/** The scene's pseudocode. Its first line and its last two have their roles by where they stand. */
function inWords(
  { scene, words, solved, mistake }: Context,
  { traced }: Timeline,
  recovers: boolean,
): Line[] {
  const listing = scene.listing(traced ? "square" : "layer", mistake);
  const implied = new Map<number, LineRole["does"]>([
    [0, "begin"],
    [listing.length - 1, "none"],
  ]);
  const namesItsEnd = listing.some(([, , role]) => role?.does === "found");
  if (solved.summary.method !== "flood" && !namesItsEnd) implied.set(listing.length - 2, "found");
  const lines = listing.map(
    ([depth, text, role], index): Line => [depth, text, { does: implied.get(index), ...role }],
  );
  if (!recovers) return lines;
  const texts = words.teaching.code.recovery;
  const recovery = RECOVERY_LINES.map(
    ([depth, does], index): Line => [depth, texts[index] ?? "", { does }],
  );
  return [...lines, ...recovery];
}

export function codeTool(context: Context, timeline: Timeline, recovery: Recovery): TeachingTool {
  const { setup, words, mistake } = context;
  const say = words.teaching.code;
  const dialect = setup.display.code;
  const { code } = NARRATORS[setup.problem.scene];
  const recovers = recovery.count > 0;
  let listing = inWords(context, timeline, recovers);
  let copy: CodePanel["copy"];
  if (code && dialect !== "pseudo") {
    const brief = briefOf(setup, words);
    // The panel shows the mistake, and the program does not have it.
    listing = listingOf(code, dialect, { ...brief, mistake }, recovers);
    copy = {
      label: mistake ? say.copyRight : say.copy,
      program: () => programOf(code, dialect, brief),
    };
  }
  // Code that only counts has no lines for the way back.
  const showsRecovery = listing.some(([, , role]) => role?.does === "recover");
  const title = mistake ? say.mistaken : (timeline.followed ?? say.title);
  const reading = dialect === "pseudo" ? "" : say.dialects[dialect];

  return {
    addTo({ panels, tones }, step) {
      const run = runOf(context, timeline, showsRecovery ? recovery : undefined, step);
      const lines = listing.map(([depth, text, role = {}]): CodePanel["lines"][number] => {
        const [value, side] = run(role);
        const tone = side === undefined ? "meeting" : tones[side];
        return { depth, text, faulty: !!role.faulty, value, tone };
      });
      panels.push({ kind: "code", title, reading, dialect, copy, lines });
    },
  };
}
