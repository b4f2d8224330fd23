// The teaching controls that the sidebar and the bar share. A `data-key` names one in both.

import type { Attributes } from "../../attributes.js";
import { isContrast } from "../../engine/contrasts.js";
import { html, nothing, type TemplateResult } from "../../lit/index.js";
import { option } from "../../scenes/piece/picker.js";
import { allows } from "../../story/clashes.js";
import { type Page, pageOf } from "../page.js";
import { mistakeAtHome, runMistake } from "../store/actions.js";
import { homeOf, shownDocument, visitOf } from "../store/state.js";
import { segments } from "../widgets.js";
import { putToolAway } from "./folding.js";
import { teachWords } from "./words.js";

const PANELS = ["queue", "code", "chart"] as const;
type Shown = "tree" | "parents" | (typeof PANELS)[number];

const unlessOff = (choice: string | undefined) => (choice === "off" ? undefined : choice);

/** Changes the exercise, on the problem as it is without a mistake. */
const exercise = (page: Page, place: string, changes: Attributes) =>
  page.attempt(place, () => page.store.editPlain(changes, true));

/** A search with no layers, or a race, has only one grain. */
function grainControl(page: Page, place: string): unknown {
  const labels = teachWords[page.language].grains;
  const { by = "layer", predict, mistake, search, versus } = page.state;
  if (versus || isContrast(search)) return nothing;
  // An exercise has a grain of its own, so choosing the other one leaves it.
  const forced = mistake ? (mistake === "touch" ? "layer" : "square") : predict;
  const grain = forced && forced in labels ? forced : by;
  const choose = (chosen: string) =>
    chosen === grain ||
    exercise(page, place, { by: chosen, predict: predict === "meeting" ? predict : undefined });
  return segments(labels, grain, choose);
}

function isOn({ view, parents, panels = "" }: Attributes, name: Shown): boolean {
  if (name === "tree") return view === name;
  return name === "parents" ? parents !== undefined : panels.includes(name);
}

function toggled(now: Attributes, name: Shown): Attributes {
  const on = !isOn(now, name);
  if (name === "tree") return { view: on ? name : undefined };
  if (name === "parents") return { parents: on ? "" : undefined };
  return {
    panels: PANELS.filter((each) => (each === name ? on : isOn(now, each))).join(" ") || undefined,
  };
}

function panelControls(page: Page, place: string): TemplateResult {
  const { panelNames } = teachWords[page.language];
  const toggle = (name: Shown) => {
    // The tick stays while the panel loads, and goes only if it is refused.
    const press = async ({ target }: Event) => {
      if (await page.edit((now) => toggled(now, name), place)) return putToolAway(page);
      (target as HTMLInputElement).checked = isOn(page.state, name);
    };
    if (!allows(page.state, { panels: name })) return nothing;
    return html`<label><input type="checkbox" data-key=${name} .checked=${isOn(page.state, name)} @change=${press}><span>${panelNames[name]}</span></label>`;
  };
  return html`<div class="segments toggles">${(Object.keys(panelNames) as Shown[]).map(toggle)}</div>`;
}

function questionMenu(page: Page, place: string): unknown {
  const [words, { predict }] = [teachWords[page.language], page.state];
  const offered = Object.entries({
    ...words.questions,
    ...(predict && { off: words.noQuestion }),
  }).filter(([name]) => allows(shownDocument(page.store.state).now, { predict: unlessOff(name) }));
  const ask = async ({ target }: Event) => {
    const predict = unlessOff((target as HTMLSelectElement).value);
    if (await exercise(page, place, { predict })) page.showFigure();
  };
  if (offered.length < 2) return nothing;
  return html`<select aria-label=${words.questions.off} @change=${ask}>${offered.map(([value, label]) => option(value, label, value === (predict ?? "off")))}</select>`;
}

function mistakeControls(page: Page, place: string): TemplateResult {
  const words = teachWords[page.language];
  const current = shownDocument(page.store.state).telling.mistake;
  const board = visitOf(page.store.state)?.kind ?? "own";
  const run = (mistake: string | undefined, on: string) =>
    page.go((state) => runMistake(state, mistake, on === "counterexample"), place);
  // The opening board was not made to show a mistake, and is nobody's yet.
  const isUntouched =
    board === "own" &&
    !current &&
    !homeOf(page.store.state) &&
    !shownDocument(page.store.state).own;
  const choose = async ({ target }: Event) => {
    const mistake = unlessOff((target as HTMLSelectElement).value);
    if (await run(mistake, isUntouched ? "counterexample" : board)) page.showFigure();
  };
  const switchTo = (chosen: string) =>
    chosen === "own" ? page.go(mistakeAtHome, place) : run(current, chosen);
  // Only a path's mistakes can be run from several squares.
  const several = /;/.test(`${page.state.from}${page.state.to}`);
  const offered = Object.entries({ ...words.mistakes, ...(current && { off: words.noMistake }) })
    .filter(([name]) => !several || name !== "touch")
    .map(([value, label]) => option(value, label, value === (current ?? "off")));
  return html`<select aria-label=${words.mistakes.off} @change=${choose}>${offered}</select>
    ${current ? segments(words.boards, board, switchTo) : nothing}`;
}

/** A refusal is shown in the notice of `place`. */
export const teachControls = (page: Page, place: string): TemplateResult =>
  html`${grainControl(page, place)}
    ${panelControls(page, place)}
    ${questionMenu(page, place)}
    ${pageOf(page.scene).faultless ? nothing : mistakeControls(page, place)}`;
