// The judge panel: an input, its right output, the user's own output, and the cases.

import type { Complaint } from "../../generated/engine.js";
import { html, type TemplateResult } from "../../lit/index.js";
import type { JudgeFormat } from "../../types.js";
import type { PageWords } from "../../words/en/site.js";
import { translatable } from "../../words/markup.js";
import { historyButtons } from "../board-controls.js";
import { type JudgeTexts, withHistory } from "../document/document.js";
import { amended, type History, recorded } from "../document/history.js";
import { LARGEST_SAVED } from "../document/saving.js";
import { chooseFile, readText } from "../files.js";
import type { Checker, Page } from "../page.js";
import { group, notice, segments, tick } from "../widgets.js";
import { Answers } from "./answers.js";
import { CaseList } from "./case-list.js";
import { type Comparison, compare, verdict } from "./compare.js";
import { FORMATS } from "./formats.js";
import { LONGEST_SHOWN, TextBox } from "./text-box.js";

type Box = "input" | "yours";

/** The texts are the document's. This keeps only what is worked out from them. */
export class JudgePanel implements Checker {
  readonly #boxes = { input: this.#box("input"), yours: this.#box("yours") };
  #answered: { format: JudgeFormat; input: string; list: CaseList | undefined } | undefined;
  #compared: { list: CaseList; yours: string; comparison: Comparison | undefined } | undefined;

  constructor(readonly page: Page) {}

  take(source: string | File): void {
    if (typeof source === "string") this.#replace("input", source);
    else this.#open("input", source);
  }

  get #texts(): JudgeTexts {
    return this.page.document.histories.judge.now;
  }

  get #format(): JudgeFormat {
    const formats = Object.keys(FORMATS) as [JudgeFormat];
    const { tab } = this.page.document;
    return this.#texts.format ?? formats.find((name) => name === tab) ?? formats[0];
  }

  #box(name: Box): TextBox {
    return new TextBox({
      write: (text, replaces) => {
        // What is put in the place of a sample is the user's own.
        const own = name === "input" && replaces ? { sample: false } : {};
        this.#write({ [name]: text, ...own }, { typing: name, fresh: replaces });
      },
      open: (file) => this.#open(name, file),
    });
  }

  /** Each change is a step to undo, unless it goes on with the `typing` in a box. */
  #write(
    changes: Partial<JudgeTexts>,
    { typing, fresh }: { typing?: string; fresh?: boolean } = {},
  ): void {
    const history = this.page.document.histories.judge;
    const now = { ...history.now, format: this.#format, ...changes };
    this.#keep(recorded(fresh ? { ...history, typing: undefined } : history, now, typing));
  }

  #keep(history: History<JudgeTexts>): void {
    const { page } = this;
    page.attempt("judge", () => page.update((document) => withHistory(document, "judge", history)));
  }

  #replace(name: Box, text: string): void {
    const { page } = this;
    const lost = this.#texts[name].length > 0 && !(name === "input" && this.#texts.sample);
    this.#write(name === "input" ? { input: text, sample: false } : { yours: text });
    if (lost) page.tell("judge", page.words.judge.replaced[name]);
  }

  #open(name: Box, file: File): void {
    const { page } = this;
    page.attempt("judge", async () => this.#replace(name, await readText(file, page.words)));
  }

  /** The cases of the input, as far as they are answered. */
  #list(): CaseList | undefined {
    const { page } = this;
    const format = this.#format;
    const { input } = this.#texts;
    if (this.#answered?.format === format && this.#answered.input === input)
      return this.#answered.list;
    const blank = !/\S/.test(input);
    const answers = new Answers(format);
    const list = new CaseList(page, answers);
    const answered = { format, input, list: blank ? undefined : list };
    this.#answered = answered;
    const carryOn = () => {
      page.refresh();
      return this.#answered === answered;
    };
    (blank ? Promise.resolve() : answers.read(input, carryOn)).then(
      () => (carryOn() ? list.preview() : undefined),
      (error: Error) => page.tell("judge", error.message, true),
    );
    return answered.list;
  }

  #comparison(list: CaseList | undefined): Comparison | undefined {
    const { yours } = this.#texts;
    if (!list?.answers.done) return undefined;
    if (this.#compared?.list !== list || this.#compared.yours !== yours) {
      const comparison = /\S/.test(yours) ? compare(list.answers, yours) : undefined;
      this.#compared = { list, yours, comparison };
      // In a long file the differences would be pages apart.
      list.onlyDiffering = list.answers.count > 12;
    }
    return this.#compared.comparison;
  }

  render(): TemplateResult {
    const { page } = this;
    const texts = this.#texts;
    const format = this.#format;
    const list = this.#list();
    const say = page.words.judge;
    const comparison = this.#comparison(list);
    const output = list?.answers.done ? list.answers.output : "";
    const area = (name: Box, hint: string) => {
      const shown = this.#boxes[name].show(texts[name]);
      const { length } = texts[name];
      const held = page.words.held(length) + (length > LARGEST_SAVED ? say.notKept : "");
      shown.placeholder = this.#boxes[name].held ? held : hint;
      return shown;
    };
    const chooseFormat = (chosen: JudgeFormat) => {
      const onSample = texts.input === FORMATS[format].sample;
      const now = { ...texts, format: chosen, ...(onSample && { input: FORMATS[chosen].sample }) };
      this.#keep(amended(page.document.histories.judge, now));
    };
    const { past, future } = page.document.histories.judge;
    const own = past.find(({ sample }) => texts.sample && !sample);
    const [label, other] = own?.input.length
      ? [say.restore, { ...own, format: own.format ?? format, sample: false }]
      : [say.sample, { input: FORMATS[format].sample, sample: true }];
    const shown =
      output.length > LONGEST_SHOWN ? `${output.slice(0, output.indexOf("\n", 2000))}\n…` : output;
    const result = list?.answers.count ? verdict(list.answers, comparison, say) : "";
    return html`${group(say.format, segments(say.formats, format, chooseFormat))}
      <div class="row texts">
        <label class="field"><span>${say.input}</span>${area("input", say.layouts[format])}</label>
        <label class="field"><span>${say.output}</span><textarea rows="4" readonly
          .value=${shown}></textarea></label>
        <label class="field"><span>${say.yours}</span>${area("yours", say.yoursHint)}</label>
      </div>
      <div class="row actions">
        <button @click=${() => this.#write(other)}>${translatable(label)}</button>
        <button @click=${() => chooseFile((file) => this.#open("input", file))}>${say.openFile}</button>
        <button ?disabled=${!output} @click=${() => page.copy("judge", output)}>${say.copy}</button>
        ${past.length || future.length ? historyButtons(page) : ""}
      </div>
      ${notice(page, "judge")}
      ${list ? this.#errors(list.answers, say) : ""}
      <p class="verdict" role="status">${translatable(result)}</p>
      ${list && comparison?.differing.length ? this.#filter(list, say) : ""}
      ${list?.answers.count ? list.render(comparison) : ""}`;
  }

  #errors({ errors, errorCount }: Answers, say: PageWords["judge"]): TemplateResult | string {
    if (!errorCount) return "";
    const tell = ({ message, cause }: Complaint) =>
      html`<p>${this.page.words.settings.fault(new Error(message, { cause }))}</p>`;
    const more =
      errorCount > errors.length ? html`<p>${say.moreErrors(errorCount - errors.length)}</p>` : "";
    return html`<div class="errors error" role="alert" translate="no"
      tabindex="0">${errors.map(tell)}${more}</div>`;
  }

  #filter(list: CaseList, say: PageWords["judge"]): TemplateResult {
    return tick(say.onlyDiffering, list.onlyDiffering, (checked) => {
      list.onlyDiffering = checked;
      this.page.refresh();
    });
  }
}
