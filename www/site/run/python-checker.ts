// A Python program and its input, which Run turns into a report.

import { html, nothing, type TemplateResult } from "../../lit/index.js";
import { translatable } from "../../words/markup.js";
import type { Checker, Desk } from "../checker/desk.js";
import type { Texts } from "../checker/drafts.js";
import { chooseFile, readText } from "../files.js";
import { notice } from "../widgets.js";
import { boxOf } from "./boxes.js";
import { Editor } from "./editor.js";
import { EXAMPLES } from "./examples.js";
import { LIMITS } from "./limits.js";
import { copyLink, linkedTexts } from "./link.js";
import { Report } from "./report.js";
import { loadReviewer } from "./reviewer.js";
import { Runner } from "./runner.js";
import type { Request } from "./worker.js";

const NEEDS_SERVER = location.protocol === "file:";
const MISSING_INPUT = /^(EOF|FileNotFound|Value|Index)Error/;
const OTHER_LANGUAGE = /^\s*(#include\s*<|public static void main|console\.log\()/m;
const looksLikePython = (text: string): boolean =>
  /^\s*(import |from \S+ import |def |class |while .*:|for .*:)|print\(/m.test(text);

export class PythonChecker implements Checker {
  readonly #runner: Runner;
  readonly #input: ReturnType<typeof boxOf>;
  readonly #editor = new Editor({
    typed: (program, replaces) => this.#typed(program, replaces),
    open: (file) => this.#open(file),
    run: () => this.#run(),
  });
  #last: (Request & { report: Report; printed: string; stderr: string }) | undefined;

  constructor(readonly desk: Desk) {
    this.#runner = new Runner(desk.refresh);
    this.#input = boxOf(desk, "input");
  }

  examples(): ReturnType<Checker["examples"]> {
    const titles = this.desk.words.run.examples;
    const names = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];
    return Object.fromEntries(
      names.map((name) => [name, { title: titles[name], texts: EXAMPLES[name] }]),
    );
  }

  titleOf({ program = "" }: Texts): string {
    return /^\s*(?!import |from |class Solution)\S.*/m.exec(program)?.[0].trim() ?? "";
  }

  linked(fragment: string): Texts | undefined {
    return linkedTexts(fragment, "program");
  }

  take(text: string, name = ""): void {
    if (OTHER_LANGUAGE.test(text)) throw new Error(this.desk.words.run.notPython);
    const isProgram = name.endsWith(".py") || looksLikePython(text);
    if (isProgram) this.#typed(text, true);
    else this.desk.write({ input: text }, true);
  }

  opened(): void {
    this.#runner.stop();
    this.#last?.report.free();
    this.#last = undefined;
  }

  #open(file: File): void {
    this.desk.attempt("run", async () =>
      this.take(await readText(file, this.desk.words), file.name),
    );
  }

  #typed(program: string, replaces: boolean): void {
    this.desk.write({ program }, replaces);
    this.#warmUp();
  }

  /** Python is fetched once the user shows that it is wanted. Run reports a failure. */
  #warmUp(): void {
    if (!NEEDS_SERVER) Promise.all([this.#runner.warmUp(), loadReviewer()]).catch(() => {});
  }

  #run(): void {
    const { desk } = this;
    const say = desk.words.run;
    const request = { program: desk.text("program"), input: desk.text("input") };
    if (this.#runner.running || NEEDS_SERVER) return;
    desk.attempt("run", async () => {
      if (!request.program.trim()) throw new Error(say.noProgram);
      if (OTHER_LANGUAGE.test(request.program)) throw new Error(say.notPython);
      for (const name of ["program", "input"] as const)
        if (new Blob([request[name]]).size > LIMITS[name]) throw new Error(say.tooLong[name]);
      const loaded = Promise.all([this.#runner.run(request), loadReviewer()]);
      const [recording, Run] = await loaded.catch((error: Error) => {
        throw new Error(say.notLoaded(error.message));
      });
      if (!recording) return desk.tell("run", say.stopped);
      if (typeof recording === "string") throw new Error(say.broke(recording));
      const run = new Run(recording, request.input);
      this.#last?.report.free();
      const report = new Report(run, desk, {
        textOf: (line) => request.program.split(/\r\n?|\n/)[line - 1]?.trim() ?? "",
        stepped: () => this.#light(),
        reveal: (line) => this.#isCurrent && this.#editor.reveal(line),
      });
      this.#last = { ...request, report, printed: recording.printed, stderr: recording.stderr };
      this.#editor.reveal(report.chiefLine);
      this.#bringIntoView();
    });
  }

  /** On a phone the result is under the form. Its height is known once its figure is drawn. */
  async #bringIntoView(): Promise<void> {
    const result = document.getElementById("result");
    await new Promise(requestAnimationFrame);
    await result?.querySelector("knight-wave")?.ready?.catch(() => {});
    result?.scrollIntoView({ block: "nearest" });
  }

  /** Whether the report's line numbers are those of the program on screen. */
  get #isCurrent(): boolean {
    return this.#last?.program === this.desk.text("program");
  }

  #light(): void {
    const report = this.#isCurrent ? this.#last?.report : undefined;
    const faulty = report?.findings.flatMap(({ line }) => line ?? []) ?? [];
    this.#editor.light({ ran: report?.lines ?? [], faulty });
  }

  #status(): TemplateResult {
    const { loading, running } = this.#runner;
    const say = this.desk.words.run;
    const doing = loading === undefined ? say.running : loading < 1 ? say.loading : say.starting;
    return html`<label class="busy" aria-busy=${running}>${translatable(doing)}<progress
      value=${loading === undefined || loading >= 1 ? nothing : loading}></progress></label>`;
  }

  form(): TemplateResult {
    const { desk } = this;
    const say = desk.words.run;
    const { running } = this.#runner;
    const editor = this.#editor.show(desk.text("program"), say.program);
    this.#light();
    const press = () => (running ? this.#runner.stop() : this.#run());
    const { printed = "", stderr = "" } = this.#last ?? {};
    return html`<div class="editor" translate="no" @focusin=${() => this.#warmUp()}>${editor}</div>
      <div class="row pair">
        ${this.#input(say.input, say.inputHint)}
        <div class="field"><span id="printed">${say.printed}</span><div class="printed" translate="no"
          tabindex="0" role="region" aria-labelledby="printed"><output name="printed" aria-live="off"
          .textContent=${printed}></output><samp class="error" .textContent=${stderr}></samp></div></div>
      </div>
      <div class="row actions">
        <button class="primary run" title=${say.runKeys} ?disabled=${NEEDS_SERVER}
          @click=${press}>${translatable(running ? say.stop : say.run)}</button>
        ${
          (this.#runner.loading ?? 1) >= 1 && !running
            ? html`<button @click=${() => chooseFile((file) => this.#open(file))}>${say.openFile}</button>
              <button @click=${() => copyLink(desk, "program")}>${say.copyLink}</button>`
            : this.#status()
        }
      </div>
      ${NEEDS_SERVER ? html`<p class="error">${say.needsServer}</p>` : nothing}
      ${notice(desk, "run")}`;
  }

  result(): TemplateResult {
    const last = this.#last;
    const say = this.desk.words.run;
    const waiting = this.#runner.running ? `${say.running}…` : say.beforeRun;
    if (!last) return html`<p class="waiting">${translatable(waiting)}</p>`;
    const isStale = !this.#isCurrent || last.input !== this.desk.text("input");
    const crash = last.report.beforeAnySearch.find(({ kind }) => kind === "crash")?.cause;
    const lacksInput =
      crash?.is === "crash" && MISSING_INPUT.test(crash.message) && !last.input.trim();
    const note = isStale ? say.stale : lacksInput && say.noInput;
    return html`${note ? html`<p class="stale">${translatable(note)}</p>` : nothing}${last.report.render()}`;
  }
}
