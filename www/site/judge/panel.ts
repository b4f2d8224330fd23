// The judge panel: an input, its right output, the user's own output, and the cases.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Complaint } from "../../generated/solvers.js";
import type { JudgeFormat } from "../../types.js";
import { faultInChinese } from "../../words/faults.zh.js";
import { chooseFile } from "../files.js";
import type { Page, Panel } from "../page.js";
import { keep, kept } from "../tab-memory.js";
import { group, notice, segments } from "../widgets.js";
import { Answers } from "./answers.js";
import { CaseList } from "./case-list.js";
import { type Comparison, compare } from "./compare.js";
import { FORMATS } from "./formats.js";
import { LONGEST_SHOWN, TextBox } from "./text-box.js";
import { type JudgeWords, judgeWords } from "./words.js";

interface Saved {
  format: JudgeFormat;
  input: string;
  yours: string;
}

export class JudgePanel implements Panel {
  readonly #input = new TextBox(() => this.#answer());
  readonly #yours = new TextBox(() => this.#compare());
  #format: JudgeFormat;
  #list: CaseList | undefined;
  #comparison: Comparison | undefined;
  /** The user's input, while the sample stands in its place. */
  #setAside: TextBox["content"] | undefined;
  /** The first case that was last shown unasked. */
  #previewed = "";

  constructor(readonly page: Page) {
    const { format, input = "", yours = "" } = kept<Partial<Saved>>("judge") ?? {};
    const formats = Object.keys(FORMATS) as [JudgeFormat];
    this.#format = format ?? formats.find((name) => name === page.scene.name) ?? formats[0];
    this.#yours.content = this.#yours.area.value = yours;
    this.#input.set(input);
  }

  take(source: string | File): void {
    if (typeof source === "string") this.#input.set(source);
    else this.#input.open(source);
  }

  #answer(): void {
    const { page } = this;
    const { content } = this.#input;
    const blank = typeof content === "string" && !/\S/.test(content);
    const list = blank ? undefined : new CaseList(page, new Answers(this.#format));
    [this.#list, this.#comparison] = [list, undefined];
    page.attempt("judge", async () => {
      await list?.answers.read(content, () => {
        page.refresh();
        return this.#list === list;
      });
      this.#compare();
      if (list && list === this.#list && page.panel === this) this.#preview(list);
    });
  }

  /** Shows the first case, so that the board beside the answers belongs to them. */
  #preview(list: CaseList): void {
    const first = this.#format + list.answers.at(0).numbers;
    if (first === this.#previewed || list.refusal(0)) return;
    this.#previewed = first;
    list.watch(0);
  }

  #toggleSample(): void {
    const [input, own] = [this.#input, this.#setAside];
    const { sample } = FORMATS[this.#format];
    this.#setAside = input.content === sample || !input.content.length ? undefined : input.content;
    input.set(input.content === sample ? (own ?? sample) : sample);
  }

  #compare(): void {
    const [list, { text }] = [this.#list, this.#yours];
    this.#comparison =
      list?.answers.done && /\S/.test(text) ? compare(list.answers, text) : undefined;
    // In a long file the differences would be pages apart.
    if (list) list.onlyDiffering = list.answers.count > 12;
    const [input, yours] = [this.#input, this.#yours].map((box) => (box.held ? "" : box.text));
    keep("judge", { format: this.#format, input, yours });
    this.page.refresh();
  }

  render(): TemplateResult {
    const { page } = this;
    const say = judgeWords[page.language];
    const [input, yours, list] = [this.#input, this.#yours, this.#list];
    const output = list?.answers.done ? list.answers.output : "";
    input.area.placeholder = input.held
      ? say.held(input.content.length)
      : say.layouts[this.#format];
    yours.area.placeholder = yours.held ? say.held(yours.content.length) : say.yoursHint;
    const onSample = input.content === FORMATS[this.#format].sample;
    const chooseFormat = (format: JudgeFormat) => {
      this.#format = format;
      if (onSample) input.set(FORMATS[format].sample);
      else this.#answer();
    };
    const shown =
      output.length > LONGEST_SHOWN ? `${output.slice(0, output.indexOf("\n", 2000))}\n…` : output;
    return html`${group(say.format, segments(say.formats, this.#format, chooseFormat))}
      <div class="row texts">
        <label class="field"><span>${say.input}</span>${input.area}</label>
        <label class="field"><span>${say.output}</span><textarea rows="4" readonly .value=${shown}></textarea></label>
        <label class="field"><span>${say.yours}</span>${yours.area}</label>
      </div>
      <div class="row">
        <button @click=${() => this.#toggleSample()}>${onSample && this.#setAside ? say.restore : say.sample}</button>
        <button @click=${() => chooseFile((file) => input.open(file))}>${say.openFile}</button>
        <button ?disabled=${!output} @click=${() => page.copy("judge", output)}>${say.copy}</button>
      </div>
      ${list ? this.#errors(list.answers, say) : ""}
      <p class="verdict" role="status">${list?.answers.count ? this.#verdict(list.answers, say) : ""}</p>
      ${list && this.#comparison?.differing.length ? this.#filter(list, say) : ""}
      ${notice(page, "judge")}
      ${list?.answers.count ? list.render(this.#comparison) : ""}`;
  }

  #errors({ errors, errorCount }: Answers, say: JudgeWords): TemplateResult | string {
    if (!errorCount) return "";
    const tell = ({ message, cause }: Complaint) =>
      html`<p>${this.page.language === "zh" && cause ? faultInChinese(cause) : message}</p>`;
    const more =
      errorCount > errors.length ? html`<p>${say.moreErrors(errorCount - errors.length)}</p>` : "";
    return html`<div class="errors error" role="alert" tabindex="0">${errors.map(tell)}${more}</div>`;
  }

  #verdict({ count, done }: Answers, say: JudgeWords): string {
    const comparison = this.#comparison;
    if (!comparison) return (done ? say.answered : say.working)(count);
    const { differing, extra, sameLayout } = comparison;
    const verdict = differing.length ? say.differ(differing.length, count) : say.agree(count);
    return (
      verdict + (extra ? say.extra(extra) : differing.length || sameLayout ? "" : say.layoutDiffers)
    );
  }

  #filter(list: CaseList, say: JudgeWords): TemplateResult {
    const toggle = () => {
      list.onlyDiffering = !list.onlyDiffering;
      this.page.refresh();
    };
    return html`<label><input type="checkbox" .checked=${live(list.onlyDiffering)} @change=${toggle}> ${say.onlyDiffering}</label>`;
  }
}
