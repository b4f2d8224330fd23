// A contest's input, its right output, the user's own output, and the cases.

import { runInSlices, runSlice } from "../../engine/long-work.js";
import type { Complaint } from "../../generated/engine.js";
import { html, nothing, type TemplateResult } from "../../lit/index.js";
import type { JudgeFormat } from "../../types.js";
import { translatable } from "../../words/markup.js";
import { isLong } from "../aside/aside.js";
import type { Checker, Desk } from "../checker/desk.js";
import type { Texts } from "../checker/drafts.js";
import { chooseFile, readText } from "../files.js";
import { LONGEST_SHOWN, TextBox } from "../text-box.js";
import { group, notice, segments, tick, working } from "../widgets.js";
import { Answers } from "./answers.js";
import { CaseFigure } from "./case-figure.js";
import { CaseList } from "./case-list.js";
import { type Comparison, compare, verdict } from "./compare.js";
import { FORMATS } from "./formats.js";

type Box = "input" | "yours";

interface Compared {
  list: CaseList;
  yours: string;
  /** Absent while it is worked out, and where there is no output. */
  comparison?: Comparison | undefined;
}

const NAMES = Object.keys(FORMATS) as [JudgeFormat];
const SAMPLES = Object.fromEntries(
  NAMES.map((format) => [format, { format, input: FORMATS[format].sample } as Texts]),
) as Record<JudgeFormat, Texts>;

const formatOf = ({ format }: Texts): JudgeFormat =>
  NAMES.find((name) => name === format) ?? NAMES[0];

/** The texts are the desk's. This keeps only what is worked out from them. */
export class JudgeChecker implements Checker {
  readonly #boxes = { input: this.#box("input"), yours: this.#box("yours") };
  readonly #figure = new CaseFigure();
  #answered: { format: JudgeFormat; input: string; list: CaseList | undefined } | undefined;
  #compared: Compared | undefined;

  constructor(readonly desk: Desk) {}

  examples() {
    const say = this.desk.words.judge;
    const example = (name: JudgeFormat) => ({
      title: say.sample(say.formats[name]),
      texts: SAMPLES[name],
    });
    return Object.fromEntries(NAMES.map((name) => [name, example(name)]));
  }

  titleOf(texts: Texts): string {
    const { input = "" } = texts;
    return `${this.desk.words.judge.formats[formatOf(texts)]}: ${input.slice(0, 200).replace(/\s+/g, " ")}`;
  }

  linked(): undefined {}

  take(text: string): void {
    this.desk.write({ input: text }, true);
  }

  #box(name: Box): TextBox {
    return new TextBox({
      write: (text, replaces) => this.desk.write({ [name]: text }, replaces),
      open: (file) => this.#open(name, file),
    });
  }

  #open(name: Box, file: File): void {
    const { desk } = this;
    desk.attempt("judge", async () =>
      desk.write({ [name]: await readText(file, desk.words) }, true),
    );
  }

  /** A sample gives way to the other format's. */
  #chooseFormat(format: JudgeFormat): void {
    const { desk } = this;
    if (desk.drafts.id) desk.write({ format });
    else desk.drafts.show(SAMPLES[format]);
    desk.refresh();
  }

  /** The cases of the input, as far as they are answered. */
  #list(): CaseList | undefined {
    const { desk } = this;
    const format = formatOf(desk.drafts.texts);
    const input = desk.text("input");
    if (this.#answered?.format === format && this.#answered.input === input)
      return this.#answered.list;
    this.#answered?.list?.answers.cancel();
    const list = /\S/.test(input) ? new CaseList(desk, new Answers(format)) : undefined;
    const answered = { format, input, list };
    this.#answered = answered;
    list?.answers.read(input, desk.refresh).catch((error: Error) => {
      if (this.#answered === answered) desk.tell("judge", error.message, true);
    });
    return list;
  }

  #comparison(list: CaseList | undefined): Comparison | undefined {
    const yours = this.desk.text("yours");
    if (!list?.answers.done) {
      this.#compared = undefined;
      return undefined;
    }
    if (this.#compared?.list !== list || this.#compared.yours !== yours) {
      this.#compared = { list, yours };
      if (/\S/.test(yours)) this.#compare(this.#compared);
      // In a long file the differences would be pages apart.
      list.onlyDiffering = list.answers.count > 12;
    }
    return this.#compared.comparison;
  }

  /** A short output is compared before this returns. */
  async #compare(compared: Compared): Promise<void> {
    const work = compare(compared.list.answers, compared.yours);
    const first = runSlice(work);
    if (first.done) compared.comparison = first.value;
    else {
      compared.comparison = await runInSlices(work, () => this.#compared === compared);
      this.desk.refresh();
    }
  }

  /** Cancelling empties the box that is being read. Its text stays in the draft before. */
  #progress(name: Box): unknown {
    const { desk } = this;
    if (!isLong(desk.text(name))) return nothing;
    return working(desk.words.longText, () => desk.write({ [name]: "" }, true));
  }

  #area(name: Box, hint: string): HTMLTextAreaElement {
    const box = this.#boxes[name];
    const text = this.desk.text(name);
    const area = box.show(text);
    area.placeholder = box.held ? this.desk.words.held(text.length) : hint;
    return area;
  }

  form(): TemplateResult {
    const { desk } = this;
    const say = desk.words.judge;
    const format = formatOf(desk.drafts.texts);
    const list = this.#list();
    const comparison = this.#comparison(list);
    const output = list?.answers.done ? list.answers.output : "";
    const shown =
      output.length > LONGEST_SHOWN ? `${output.slice(0, output.indexOf("\n", 2000))}\n…` : output;
    const isAnswering = list && !list.answers.done && !desk.notice?.failed;
    const isComparing = !comparison && /\S/.test(this.#compared?.yours ?? "");
    const result =
      list?.answers.count && !isComparing ? verdict(list.answers, comparison, say) : "";
    const formats = segments(say.formats, format, (chosen) => this.#chooseFormat(chosen));
    return html`${group(say.format, formats)}
      <div class="row texts">
        <label class="field"><span>${say.input}</span>${this.#area("input", say.layouts[format])}</label>
        <label class="field"><span>${say.output}</span><textarea rows="4" readonly
          .value=${shown}></textarea></label>
        <label class="field"><span>${say.yours}</span>${this.#area("yours", say.yoursHint)}</label>
      </div>
      <div class="row">
        <button @click=${() => chooseFile((file) => this.#open("input", file))}>${say.openFile}</button>
        <button ?disabled=${!output} @click=${() => desk.copy("judge", output)}>${say.copy}</button>
      </div>
      ${notice(desk, "judge")}
      ${list ? this.#errors(list.answers) : nothing}
      ${isAnswering || isComparing ? this.#progress(isAnswering ? "input" : "yours") : nothing}
      <p class="verdict" role="status">${translatable(result)}</p>
      ${list && comparison?.differing.length ? this.#filter(list) : nothing}
      ${list?.answers.count ? list.render(comparison) : nothing}`;
  }

  result(): TemplateResult {
    const list = this.#list();
    if (!list?.answers.count) return html``;
    return this.#figure.render(list.answers, list.chosen, this.desk.words.judge);
  }

  #errors({ errors, errorCount }: Answers): unknown {
    if (!errorCount) return nothing;
    const { settings, judge: say } = this.desk.words;
    const tell = ({ message, cause }: Complaint) =>
      html`<p>${settings.fault(new Error(message, { cause }))}</p>`;
    const more =
      errorCount > errors.length ? html`<p>${say.moreErrors(errorCount - errors.length)}</p>` : "";
    return html`<div class="errors error" role="alert" translate="no"
      tabindex="0">${errors.map(tell)}${more}</div>`;
  }

  #filter(list: CaseList): TemplateResult {
    return tick(this.desk.words.judge.onlyDiffering, list.onlyDiffering, (checked) => {
      list.onlyDiffering = checked;
      this.desk.refresh();
    });
  }
}
