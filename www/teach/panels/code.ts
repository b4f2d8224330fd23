// The search in words, Python or C++. The lines that a step ran are lit, each with what it did.

import { writeClipboard } from "../../clipboard.js";
import type { Code } from "../../code/routine.js";
import { html, nothing } from "../../lit/index.js";
import type { CodeView } from "../../story/panel.js";
import type { Line, LineRole } from "../../story/teaching.js";
import type { Classroom, Walkthrough } from "../classroom.js";
import type { Panel } from "./frame.js";
import { runOf } from "./run.js";

const COPIED_MS = 2000;
const RECOVERY: [depth: number, does?: LineRole["does"]][] = [
  [0],
  [0, "recover"],
  [1, "recovered"],
  [0, "whole"],
];

/** The scene's pseudocode, with the roles that its first and its last lines have by their places. */
function inWords(
  { own, say, solved }: Classroom,
  { traced, mistake, recovery }: Walkthrough,
): Line[] {
  const listing = own.listing(traced ? "square" : "layer", mistake);
  const placed = new Map<number, LineRole["does"]>([
    [0, "begin"],
    [listing.length - 1, "none"],
  ]);
  const ends =
    solved.summary.method !== "flood" && !listing.some(([, , role]) => role?.does === "found");
  if (ends) placed.set(listing.length - 2, "found");
  return [
    ...listing.map(
      ([depth, text, role], place): Line => [depth, text, { does: placed.get(place), ...role }],
    ),
    ...(recovery
      ? RECOVERY.map(
          ([depth, does], place): Line => [depth, say.code.recovery[place] ?? "", { does }],
        )
      : []),
  ];
}

export function codePanel(
  room: Classroom,
  walkthrough: Walkthrough,
  code: Code | undefined,
): Panel<CodeView> {
  const { say, base, desk, setup, dialect } = room;
  const { mistake, recovery, frontiers } = walkthrough;
  const listing = code?.lines(!!recovery) ?? inWords(room, walkthrough);
  // Code that only counts has no lines for the way back.
  const recovers = listing.some(([, , role]) => role?.does === "recover");
  const followed = { ...walkthrough, recovery: recovers ? recovery : undefined };
  const raced = setup.attributes.versus && frontiers?.[0]?.title.split(" · ")[0];
  const title = mistake ? say.code.mistaken : raced || say.code.title;

  function view(step: number): CodeView {
    const run = runOf(room, followed, step);
    const lines = listing.map(([depth, text, role = {}]): CodeView["lines"][number] => {
      const [value, side] = run(role);
      return {
        depth,
        text,
        faulty: !!role.faulty,
        value,
        tone: side === undefined ? "meeting" : base.tones[side],
      };
    });
    return {
      kind: "code",
      title,
      reading: dialect === "pseudo" ? "" : say.code.dialects[dialect],
      lines,
    };
  }

  /** After Copy: whether it was allowed, and the program if it must be copied by hand. */
  let copy: { uncopied?: string } | undefined;
  async function copyProgram(program: string): Promise<void> {
    const copied = await writeClipboard(program);
    copy = copied ? {} : { uncopied: program };
    desk.announce(copied ? say.code.copied : say.code.byHand);
    if (!copied) return;
    setTimeout(() => {
      copy = undefined;
      desk.refresh();
    }, COPIED_MS);
  }

  return {
    view,
    render(step) {
      const lines = view(step).lines.map(
        ({ depth, text, faulty, value, tone }) =>
          html`<li class="depth-${depth} ${tone}" aria-current=${value === undefined ? nothing : "step"}><code class=${faulty ? "faulty" : ""}>${text}</code><b>${value}</b></li>`,
      );
      const tabs = Object.entries(say.code.dialects).map(
        ([name, label]) =>
          html`<button aria-pressed=${name === dialect} @click=${() => desk.edit({ code: name === "pseudo" ? undefined : name })}>${label}</button>`,
      );
      const label =
        copy && !copy.uncopied ? say.code.copied : mistake ? say.code.copyRight : say.code.copy;
      return html`<div class="panel code" role="group" aria-label=${title}>
        <p class="heading"><span class="title">${title}</span>${code ? html`<button class="copy" @click=${() => copyProgram(code.program())}>${label}</button>` : nothing}</p>
        <div class="dialects">${tabs}</div>
        ${copy?.uncopied ? html`<p class="footnote">${say.code.byHand}</p><textarea readonly rows="6" aria-label=${say.code.copy} .value=${copy.uncopied}></textarea>` : nothing}
        <ol>${lines}</ol>
      </div>`;
    },
  };
}
