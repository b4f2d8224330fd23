// What is drawn on the board: its numbers, its axes, and marks of the user's own.

import { type Attributes, NUMBERS } from "../attributes.js";
import { html, live, nothing, type TemplateResult } from "../lit/index.js";
import { option } from "../scenes/piece/picker.js";
import { allows } from "../story/clashes.js";
import type { Language } from "../words/phrase.js";
import { axesField } from "./axes-field.js";
import { chooseTool } from "./board-controls.js";
import { type Page, pageOf } from "./page.js";
import { toolOf } from "./store/state.js";
import { folded, group, kitOf, notice } from "./widgets.js";

const en = {
  numbers: "Numbers",
  kinds: {
    auto: "Automatic",
    distance: "Every distance",
    order: "The order taken",
    routes: "Route counts",
    none: "None",
  },
  marks: "Marks",
  mark: "Mark",
  clear: "Clear",
  how: "Right-click a square for a ring, and right-drag for an arrow. With Mark on, a finger or Enter does the same.",
  example: "c3=dead end; a1>c2",
};

const zh: typeof en = {
  numbers: "数字",
  kinds: {
    auto: "自动",
    distance: "所有距离",
    order: "出队顺序",
    routes: "路线条数",
    none: "不显示",
  },
  marks: "标记",
  mark: "标记",
  clear: "清除",
  how: "右键点击画圈，右键拖动画箭头。打开“标记”后，用手指或 Enter 也可以。",
  example: "c3=死路; a1>c2",
};

export const markWords: Record<Language, typeof en> = { en, zh };

/** What was typed and refused, and the marks that it was typed over. */
let draft: { text: string; over: string } | undefined;

export const numbersMenu = (
  language: Language,
  now: Attributes,
  choose: (numbers: string | undefined) => unknown,
  endless = false,
): TemplateResult => {
  const { numbers, kinds } = markWords[language];
  const change = ({ target }: Event) => {
    const { value } = target as HTMLSelectElement;
    choose(value === "auto" ? undefined : value);
  };
  const applies = (kind: string) =>
    (!endless || (kind !== "order" && kind !== "routes")) && allows(now, { numbers: kind });
  return html`<select aria-label=${numbers} @change=${change}>${NUMBERS.filter(applies).map((kind) => option(kind, kinds[kind], kind === (now.numbers ?? "auto")))}</select>`;
};

function markControls(page: Page): TemplateResult {
  const [words, { store }] = [markWords[page.language], page];
  const { marks = "" } = page.state;
  // A mark that is drawn meanwhile joins a refused text, and does not replace it.
  if (draft && marks !== draft.over && marks.startsWith(draft.over))
    draft = {
      text: `${draft.text}; ${marks.slice(draft.over.length).replace(/^; /, "")}`,
      over: marks,
    };
  const marking = toolOf(store.state) === "mark";
  const toggle = () => {
    chooseTool(page, marking ? "move" : "mark");
    if (!marking) page.showFigure();
  };
  const type = ({ target }: Event) => {
    draft = { text: (target as HTMLInputElement).value, over: marks };
  };
  const commit = async () => {
    if (draft && (await page.edit({ marks: draft.text }, "marks"))) draft = undefined;
    page.refresh();
  };
  return group(
    words.marks,
    html`<div class="row">
          <button class="tight" aria-pressed=${marking} @click=${toggle}>${words.mark}</button>
          <input aria-label=${words.marks} spellcheck="false" autocomplete="off" placeholder=${words.example} value=${marks} .value=${live(draft?.over === marks ? draft.text : marks)} @input=${type} @change=${commit}>
          ${marks ? html`<button class="tight" @click=${() => page.edit({ marks: undefined }, "marks")}>${words.clear}</button>` : nothing}
        </div>
        ${draft?.over === marks ? notice(page, "marks") : nothing}
        <p class="hint">${words.how}</p>`,
  );
}

export function viewSection(page: Page): TemplateResult {
  const { words, state, language, scene } = page;
  const numbers = numbersMenu(language, state, (numbers) => page.edit({ numbers }, "view"));
  const axes = axesField(words, state.axes, (axes) => page.edit({ axes }, "view"));
  return folded(
    "view",
    words.view,
    html`${pageOf(scene).viewControls?.(kitOf(page))}
      <div class="row">
        <label class="field"><span>${markWords[language].numbers}</span>${numbers}</label>
        ${scene.name === page.store.state.tab ? axes : nothing}
      </div>
      ${notice(page, "view")}
      ${markControls(page)}`,
  );
}
