// The figures that 0.1.0 opened, and what counts as opening them the same way.

import assert from "node:assert/strict";
import { readData } from "./data.js";

/** A case that leans on the sample board or on unnamed pieces has only the state that it fixes. */
export const FIGURES = JSON.parse(readData("released/figures.json"));

/** The states that boards with walls gave, as cases of their own. */
export const WALLED_STATES = FIGURES.filter(({ state }) => state.walls).map(
  ({ text, ...saved }) => ({ ...saved, attributes: saved.state }),
);

export const escaped = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function tag({ attributes, text }) {
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`);
  return `<knight-wave ${pairs.join(" ")}>${text ? `<pre>${escaped(text)}</pre>` : ""}</knight-wave>`;
}

/** What a state says, however it is spelled. The walls are compared by the board's rows. */
function meaning(state) {
  const names = "scene board king knight from to deadline piece search step camera".split(" ");
  const words = (value) => value.normalize("NFKC").toLowerCase().match(/\w+/g)?.sort();
  const told = { view: "first", by: "layer", panels: "", predict: "", mistake: "" };
  return Object.fromEntries([
    ...names.map((name) => [name, state[name]]),
    ...Object.entries(told).map(([name, absent]) => [name, words(state[name] ?? absent)]),
  ]);
}

function pinned({ state, outcome, steps, board }) {
  const { status, moves, meeting } = outcome;
  return { ...meaning(state), status, moves, meeting, steps, rows: board };
}

/** `found` has a figure's `state`, `outcome`, `steps` and `board`, or is why it did not open. */
export function assertAsReleased(found, saved) {
  const label = { tag: tag(saved) };
  assert.ok(found.state, `${label.tag}: ${found}`);
  if (saved.outcome)
    assert.deepEqual({ ...label, ...pinned(found) }, { ...label, ...pinned(saved) });
  else assert.deepEqual({ ...label, ...found.state }, { ...label, ...found.state, ...saved.state });
}
