// The teaching controls that the sidebar and the bar share. A `data-key` names one in both.

import { isContrast } from "../../board/searches.js";
import { html, nothing, type TemplateResult } from "../../lit/index.js";
import { choicesOf, menu } from "../../scenes/menu.js";
import { allows } from "../../settings/clashes.js";
import { readSettings } from "../../settings/read.js";
import { ROLES, SCENES, sceneWithMistake } from "../../settings/scenes.js";
import { type Mistake, PANELS, type Settings } from "../../settings/schema.js";
import { tabsWithBoards } from "../document/document.js";
import { mistakeAtHome, openCounterexample, runMistake } from "../document/mistakes.js";
import type { Page } from "../page.js";
import { segments } from "../widgets.js";
import { putToolAway } from "./folding.js";

type Switch = "tree" | "parents" | (typeof PANELS)[number];

/** Changes the exercise, on the problem as it is without a mistake. */
const setExercise = (page: Page, area: string, changes: Settings) =>
  page.attempt(area, () => page.store.editWithoutMistake(changes, true));

/** What one step takes. An exercise has a way of its own. */
function stepsBy({ by = "layer", predict, mistake }: Settings): "layer" | "square" {
  if (mistake) return mistake === "touch" ? "layer" : "square";
  return predict && predict !== "meeting" ? predict : by;
}

/** A search with no layers, or a race, can only go by square. */
function stepControl(page: Page, area: string): unknown {
  const { predict, search, versus } = page.settings;
  if (versus || isContrast(search)) return nothing;
  const current = stepsBy(page.settings);
  // Choosing the other way leaves an exercise that has its own.
  const choose = (by: typeof current) =>
    by === current ||
    setExercise(page, area, { by, predict: predict === "meeting" ? predict : undefined });
  const { teach, scenes } = page.words;
  const labels = page.settings.edges
    ? { ...teach.stepBy, square: scenes.graph.byNode }
    : teach.stepBy;
  return segments(labels, current, choose);
}

function isOn({ view, parents, panels }: Settings, name: Switch): boolean {
  if (name === "tree") return view === name;
  return name === "parents" ? !!parents : !!panels?.includes(name);
}

function switched(now: Settings, name: Switch, on: boolean): Settings {
  if (name === "tree") return { view: on ? name : undefined };
  if (name === "parents") return { parents: on };
  return { panels: PANELS.filter((each) => (each === name ? on : isOn(now, each))) };
}

function switches(page: Page, area: string): TemplateResult {
  const { settings } = page;
  const checkbox = ([name, label]: [Switch, string]) => {
    // The tick stays while the search runs, and goes only if it is refused.
    async function press({ target }: Event): Promise<void> {
      if (await page.edit((now) => switched(now, name, !isOn(now, name)), area)) putToolAway(page);
      else (target as HTMLInputElement).checked = isOn(page.settings, name);
    }
    if (!allows(settings, switched(settings, name, true))) return nothing;
    return html`<label><input type="checkbox" data-key=${name} .checked=${isOn(settings, name)}
      @change=${press}><span>${label}</span></label>`;
  };
  return html`<div class="segments toggles">${choicesOf(page.words.teach.panelNames).map(checkbox)}</div>`;
}

function questionMenu(page: Page, area: string): unknown {
  const say = page.words.teach;
  const { predict } = page.settings;
  // A question ends any mistake, so it must suit the problem's own search.
  const { search, versus } = page.snapshot.made;
  const own = readSettings({ search, versus });
  const questionOf = (choice: keyof typeof say.questions) =>
    choice === "off" ? undefined : choice;
  const offered = choicesOf({
    ...say.questions,
    ...(page.settings.edges && { square: page.words.scenes.graph.askNode }),
    ...(predict && { off: say.noQuestion }),
  }).filter(([choice]) => allows(own, { predict: questionOf(choice) }));
  if (offered.length < 2) return nothing;
  return menu(say.questions.off, offered, predict ?? "off", async (choice) => {
    if (await setExercise(page, area, { predict: questionOf(choice) })) page.showFigure();
  });
}

function mistakeControls(page: Page, area: string): TemplateResult {
  const say = page.words.teach;
  const { settings, snapshot } = page;
  const current = settings.mistake;
  const { hasGraph, mistakes } = SCENES[page.document.tab];
  const board = snapshot.visit?.kind ?? "own";
  // The opening board was not made to show a mistake, and is nobody's yet.
  const isUntouched =
    board === "own" && !current && !snapshot.own && !tabsWithBoards(page.document).length;

  async function choose(choice: Mistake | "off"): Promise<void> {
    const mistake = choice === "off" ? undefined : choice;
    const needsCounterexample = !hasGraph && (isUntouched || board === "counterexample");
    const hasRun = await page.go(
      (document) =>
        mistake && needsCounterexample
          ? openCounterexample(document, mistake)
          : runMistake(document, mistake),
      area,
    );
    if (hasRun && mistake && settings.predict) page.tell(area, say.questionWaits);
    if (hasRun) page.showFigure();
  }

  const switchTo = (mistake: Mistake) => (chosen: string) =>
    page.go(
      (document) => (chosen === "own" ? mistakeAtHome : openCounterexample)(document, mistake),
      area,
    );

  const hasCrowd = ROLES.some((name) => (settings[name]?.length ?? 0) > 1);
  function suits(choice: Mistake | "off"): boolean {
    if (choice === "off") return true;
    if (hasGraph) return !!mistakes?.[choice];
    return !hasCrowd || !!SCENES[sceneWithMistake(choice)].roles[0]?.many;
  }
  const offered = choicesOf({
    ...say.mistakes,
    ...(hasGraph && { alternate: page.words.scenes.graph.alternate }),
    ...(current && { off: say.noMistake }),
  });
  const choices = offered.filter(([choice]) => suits(choice));
  return html`${menu(say.mistakes.off, choices, current ?? "off", choose)}
    ${current && !hasGraph ? segments(say.boards, board, switchTo(current)) : nothing}`;
}

/** A refusal is shown in the notice of the `area`. */
export const teachControls = (page: Page, area: string): TemplateResult =>
  html`${stepControl(page, area)} ${switches(page, area)} ${questionMenu(page, area)}
    ${SCENES[page.scene].mistakes ? mistakeControls(page, area) : nothing}`;
