// The output of a program in any language that prints its takes and adds.

import type { Run } from "../../generated/review/engine.js";
import { html, type TemplateResult } from "../../lit/index.js";
import { translatable } from "../../words/markup.js";
import type { Checker, Desk } from "../checker/desk.js";
import type { Texts } from "../checker/drafts.js";
import { notice, segments } from "../widgets.js";
import { boxOf } from "./boxes.js";
import { LOG_EXAMPLE } from "./examples.js";
import { LIMITS } from "./limits.js";
import { copyLink, linkedTexts } from "./link.js";
import { Report } from "./report.js";
import { loadReviewer } from "./reviewer.js";

const PRINTERS = {
  "C++": (word: string, a: string, b: string) =>
    `std::cout << "${word} " << ${a} << ' ' << ${b} << '\\n';`,
  Java: (word: string, a: string, b: string) =>
    `System.out.println("${word} " + ${a} + " " + ${b});`,
  JavaScript: (word: string, a: string, b: string) => `console.log("${word}", ${a}, ${b});`,
};
type Language = keyof typeof PRINTERS;
const LANGUAGES = { "C++": "C++", Java: "Java", JavaScript: "JavaScript" };

const TYPING_PAUSE_MS = 250;

export class LogChecker implements Checker {
  #language: Language = "C++";
  readonly #boxes: Record<"log" | "input", ReturnType<typeof boxOf>>;
  /** The texts that were last read, or are about to be. */
  #read: Texts | undefined;
  #report: Report | undefined;
  #fault: "noLog" | "tooLong" | undefined;
  #timer: number | undefined;

  constructor(readonly desk: Desk) {
    this.#boxes = {
      log: boxOf(desk, "log", () => this.#withoutExample()),
      input: boxOf(desk, "input"),
    };
  }

  examples(): ReturnType<Checker["examples"]> {
    return { log: { title: this.desk.words.run.log.example, texts: LOG_EXAMPLE } };
  }

  titleOf({ log = "" }: Texts): string {
    return log.slice(0, 80).replace(/\s+/g, " ");
  }

  linked(fragment: string): Texts | undefined {
    return linkedTexts(fragment, "log");
  }

  take(text: string): void {
    const isLog = /^\s*(take|add)\b/im.test(text);
    this.desk.write(isLog ? { ...this.#withoutExample(), log: text } : { input: text }, true);
  }

  /** The user's own log must not be checked against the example's grid. */
  #withoutExample(): Texts {
    return this.desk.text("input") === LOG_EXAMPLE.input ? { input: "" } : {};
  }

  /** Nothing is run here, so the report simply follows the texts. */
  #follow(): void {
    const { desk } = this;
    const pause = this.#read ? TYPING_PAUSE_MS : 0;
    if (this.#read === desk.drafts.texts) return;
    this.#read = desk.drafts.texts;
    clearTimeout(this.#timer);
    const failed = (error: Error) => desk.tell("run", error.message, true);
    this.#timer = setTimeout(
      () =>
        loadReviewer()
          .then((runs) => this.#review(runs))
          .catch(failed),
      pause,
    );
  }

  #review(runs: typeof Run): void {
    const { desk } = this;
    this.#report?.free();
    this.#report = this.#fault = undefined;
    desk.refresh();
    if (!desk.text("log").trim()) return;
    try {
      if (desk.text("input").length > LIMITS.input) this.#fault = "tooLong";
      else this.#report = new Report(runs.read(desk.text("log"), desk.text("input")), desk);
    } catch (error) {
      if (((error as Error).cause as { code?: string })?.code !== "noLog") throw error;
      this.#fault = "noLog";
    }
  }

  form(): TemplateResult {
    const { desk } = this;
    const say = desk.words.run.log;
    const choose = (language: Language) => {
      this.#language = language;
      desk.refresh();
    };
    const line = (word: "take" | "add", ...names: [string, string]) => {
      const code = PRINTERS[this.#language](word, ...names);
      return html`<div class="field"><span>${say.where[word]}</span><div class="row logger">
        <code translate="no" .textContent=${code}></code>
        <button class="tight" aria-label=${say.copyLine(word)} @click=${() => desk.copy("run", code)}>${say.copy}</button>
      </div></div>`;
    };
    this.#follow();
    return html`${segments(LANGUAGES, this.#language, choose)}
      ${line("take", "r", "c")}${line("add", "nr", "nc")}
      <p class="hint">${say.names}</p>
      <div class="row pair tall">
        ${this.#boxes.log(say.output, say.outputHint)}${this.#boxes.input(say.input, say.inputHint)}
      </div>
      <div class="row actions"><button @click=${() => copyLink(desk, "log")}>${desk.words.run.copyLink}</button></div>
      ${notice(desk, "run")}`;
  }

  result(): TemplateResult {
    const say = this.desk.words.run;
    const fault = this.#fault && { noLog: say.log.noLog, tooLong: say.tooLong.input }[this.#fault];
    const waiting = html`<p class="waiting" role="status">${translatable(fault ?? say.log.before)}</p>`;
    return this.#report?.render() ?? waiting;
  }
}
