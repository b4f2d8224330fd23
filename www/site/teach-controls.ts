// The teaching tools, folded away until they are wanted.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Attributes } from "../attributes.js";
import type { Language } from "../words/phrase.js";
import { markControls } from "./mark-controls.js";
import { type Page, pageOf } from "./page.js";
import { mistakeAtHome, runMistake } from "./store/actions.js";
import { shownDocument, visitOf } from "./store/state.js";
import { folded, group, notice, segments } from "./widgets.js";

const en = {
  teach: "Teach",
  lesson: "Lesson",
  lessonFile: "lesson.html",
  stepBy: "Step by",
  grains: { layer: "Layer", square: "Square" },
  panels: "Panels",
  panelNames: { queue: "Queue", code: "Code", chart: "Chart" },
  predict: "Predict",
  predictions: { off: "Off", layer: "Layer", square: "Square", meeting: "Meeting" },
  mistake: "Run a mistake",
  mistakes: {
    off: "None",
    touch: "Stop when the areas touch",
    alternate: "Alternate single squares",
    stack: "A stack for the queue",
  },
  boards: { own: "My board", counterexample: "Counterexample" },
  present: "Present in full screen",
};

const zh: typeof en = {
  teach: "教学",
  lesson: "教程",
  lessonFile: "lesson.zh.html",
  stepBy: "每步前进",
  grains: { layer: "一层", square: "一格" },
  panels: "面板",
  panelNames: { queue: "队列", code: "代码", chart: "图表" },
  predict: "预测",
  predictions: { off: "关闭", layer: "下一层", square: "下一格", meeting: "相遇" },
  mistake: "运行错误的做法",
  mistakes: { off: "无", touch: "区域接触就停止", alternate: "逐格交替", stack: "用栈代替队列" },
  boards: { own: "我的棋盘", counterexample: "反例" },
  present: "全屏演示",
};

const WORDS: Record<Language, typeof en> = { en, zh };

const unlessOff = (choice: string | undefined) => (choice === "off" ? undefined : choice);

export const lessonLink = ({ language }: Page): TemplateResult =>
  html`<a href=${WORDS[language].lessonFile}>${WORDS[language].lesson}</a>`;

/** Changes the exercise, on the problem as it is without a mistake. */
const exercise = (page: Page, place: string, changes: Attributes) =>
  page.attempt(place, () => page.store.editPlain(changes, true));

function mistakeControls(page: Page): TemplateResult {
  const words = WORDS[page.language];
  const current = shownDocument(page.store.state).telling.mistake;
  const board = visitOf(page.store.state)?.kind ?? "own";
  const run = (mistake: string | undefined, on: string) =>
    page.go((state) => runMistake(state, mistake, on === "counterexample"), "mistake");
  const choose = ({ target }: Event) => run(unlessOff((target as HTMLSelectElement).value), board);
  const switchTo = (chosen: string) =>
    chosen === "own" ? page.go(mistakeAtHome, "mistake") : run(current, chosen);
  // Only a path's mistakes can be run from several squares.
  const several = /;/.test(`${page.state.from}${page.state.to}`);
  const offered = Object.entries(words.mistakes).filter(([name]) => !several || name !== "touch");
  const option = ([value, label]: string[]) =>
    html`<option value=${value} .selected=${live(value === (current ?? "off"))}>${label}</option>`;
  return html`<select aria-label=${words.mistake} @change=${choose}>${offered.map(option)}</select>
    ${current ? segments(words.boards, board, switchTo) : ""}`;
}

export function teachControls(page: Page): TemplateResult {
  const words = WORDS[page.language];
  const { by = "layer", panels = "", predict, mistake } = page.state;

  // An exercise has a grain of its own, so choosing the other one leaves it.
  const forced = mistake ? (mistake === "touch" ? "layer" : "square") : predict;
  const grain = forced && forced in words.grains ? forced : by;
  const chooseGrain = (chosen: string) =>
    chosen === grain ||
    exercise(page, "by", { by: chosen, predict: predict === "meeting" ? predict : undefined });

  const names = Object.keys(words.panelNames) as (keyof typeof words.panelNames)[];
  const toggle = (name: (typeof names)[number]) => {
    const toggled = ({ panels: now = "" }: Attributes) => ({
      panels: names.filter((each) => now.includes(each) !== (each === name)).join(" ") || undefined,
    });
    // The tick stays while the panel loads, and goes only if it is refused.
    const press = async ({ target }: Event) => {
      if (await page.edit(toggled, "panels")) return;
      (target as HTMLInputElement).checked = !!page.state.panels?.includes(name);
    };
    return html`<label><input type="checkbox" .checked=${panels.includes(name)} @change=${press}> ${words.panelNames[name]}</label>`;
  };
  const choosePrediction = (chosen: string) =>
    exercise(page, "predict", { predict: unlessOff(chosen) });
  const present = () => page.attempt("present", () => page.figure.present());

  // A refusal appears under the control that caused it, which is sure to be in view.
  const section = (place: string, title: string, content: unknown) =>
    group(title, html`${content}${notice(page, place)}`);
  return folded(
    "teach",
    words.teach,
    html`${section("by", words.stepBy, segments(words.grains, grain, chooseGrain))}
      ${section("panels", words.panels, html`<div class="row">${names.map(toggle)}</div>`)}
      ${section("predict", words.predict, segments(words.predictions, predict ?? "off", choosePrediction))}
      ${pageOf(page.scene).faultless ? "" : section("mistake", words.mistake, mistakeControls(page))}
      ${markControls(page)}
      ${document.fullscreenEnabled ? html`<button @click=${present}>${words.present}</button>` : ""}
      ${notice(page, "present")}`,
  );
}
