// The pseudocode. The lines that a step ran are lit, each with what it did.

import { html, nothing } from "lit-html";
import type { SideIndex } from "../../engine/squares.js";
import type { CodeView } from "../../story/panel.js";
import type { Line } from "../../story/teaching.js";
import { grouped } from "../../words/phrase.js";
import type { Classroom, Walkthrough } from "../classroom.js";
import { withVerdict } from "../traced.js";
import { type Panel, titled } from "./frame.js";

/** What a line shows beside it if a step ran it, and whose colour it takes. */
type Run = (line: Line) => [value: string | undefined, side: SideIndex];

export function codePanel(
  { say, own, solved, base, name }: Classroom,
  { traced, mistake, end }: Walkthrough,
): Panel<CodeView> {
  const listing = own.listing(traced ? "square" : "layer", mistake);
  const stopped = mistake === "touch" ? solved.summary.touch : (traced ?? base).outcome.moves;
  const only =
    (place: number, value = ""): Run =>
    (line) => [line === listing.at(place) ? value : undefined, line[2]?.side ?? 0];

  function runAt(step: number): Run {
    if (step >= end) return stopped === undefined ? only(-1) : only(-2, grouped(stopped));
    if (step === 0) return only(0);
    const turn = traced?.turn(step);
    if (turn) {
      const added = withVerdict(turn, "new").length;
      const times = (count: number) => (count ? `×${count}` : undefined);
      const [skip, add] = [times(turn.moves.length - added), times(added)];
      const values = { take: name(turn.square), skip, add, grow: undefined };
      return ([, , role]) => [role?.does && values[role.does], turn.side];
    }
    const { sides } = solved.search.counts(step);
    return ([, , role]) => {
      const side = role?.side ?? (own.layer.swap ? 0 : solved.growingSide(step));
      return [role?.does === "grow" ? own.grown(sides[side]) : undefined, side];
    };
  }

  function view(step: number): CodeView {
    const run = runAt(step);
    const lines = listing.map((line) => {
      const [[depth, text, role], [value, side]] = [line, run(line)];
      const tone = step >= end && stopped !== undefined ? "meeting" : base.tones[side];
      return { depth, text, faulty: !!role?.faulty, value, tone };
    });
    return {
      kind: "code",
      title: mistake ? say.code.mistaken : say.code.title,
      reading: "",
      lines,
    };
  }

  return {
    view,
    render(step) {
      const shown = view(step);
      const lines = shown.lines.map(
        ({ depth, text, faulty, value, tone }) =>
          html`<li class="depth-${depth} ${tone}" aria-current=${value === undefined ? nothing : "step"}><code class=${faulty ? "faulty" : ""}>${text}</code><b>${value}</b></li>`,
      );
      return titled(shown, base, html`<ol>${lines}</ol>`);
    },
  };
}
