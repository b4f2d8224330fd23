// Check my code.

import { html, nothing, render } from "../lit/index.js";
import { translatable } from "../words/markup.js";
import { type Mode, Modes } from "./checker/modes.js";
import { acceptDrops, readText } from "./files.js";
import { JudgeChecker } from "./judge/checker.js";
import { preferredLanguage, preferredTheme, setLanguage, setTheme } from "./preferences.js";
import { LogChecker } from "./run/log-checker.js";
import { PythonChecker } from "./run/python-checker.js";
import { switches } from "./switches.js";
import { TableChecker } from "./table/checker.js";
import { upgradeStorage } from "./upgrade.js";
import { notice } from "./widgets.js";

const CHECKERS = {
  python: PythonChecker,
  log: LogChecker,
  table: TableChecker,
  judge: JudgeChecker,
};

const byId = (id: string) => document.getElementById(id) as HTMLElement;

function draw(modes: Modes): void {
  const { preferences } = modes;
  setLanguage(preferences.lang ?? preferredLanguage());
  setTheme(preferences.theme ?? preferredTheme());
  const { desk, checker } = modes.open;
  const { words, drafts } = desk;
  document.title = `${words.judgeTab} · knightwave`;
  document.body.dataset.mode = modes.mode;
  const chosen = (name: "lang" | "theme") => {
    preferences[name] = undefined;
    modes.refresh();
  };
  const tab = (mode: Mode) =>
    html`<button aria-current=${mode === modes.mode} @click=${() => modes.choose(mode)}>${words.modes[mode].tab}</button>`;
  render(
    html`<a class="brand" href="index.html" translate="no">knightwave</a>
      <h1>${words.judgeTab}</h1>
      <nav aria-label=${words.modesTitle}>${[...modes.all.keys()].map(tab)}</nav>
      <div class="extras"><a href=${words.lessonFile}>${words.learnShort}</a>${switches(words, chosen)}</div>`,
    byId("header"),
  );
  render(
    html`<div class="intro"><p>${translatable(words.modes[modes.mode].intro)}</p>${modes.menu()}</div>
      ${notice(desk, "drafts")}
      ${drafts.unsaved ? html`<p class="hint" role="status">${translatable(words.notKept[drafts.unsaved])}</p>` : nothing}
      ${checker.form()}`,
    byId("form"),
  );
  render(checker.result(), byId("result"));
  modes.writeAddress();
}

function start(): void {
  upgradeStorage();
  let scheduled = false;
  const modes: Modes = new Modes(CHECKERS, () => {
    if (scheduled) return;
    scheduled = true;
    queueMicrotask(() => {
      scheduled = false;
      draw(modes);
    });
  });
  byId("form").replaceChildren();
  modes.readAddress();
  addEventListener("hashchange", () => modes.readAddress());
  addEventListener("storage", () => {
    for (const { desk } of modes.all.values()) desk.drafts.gather();
    modes.refresh();
  });

  const take = (read: () => Promise<string> | string, name?: string) => {
    const { desk, checker } = modes.open;
    desk.attempt("drafts", async () => checker.take(await read(), name));
  };
  acceptDrops(document.body, (file) =>
    take(() => readText(file, modes.open.desk.words), file.name),
  );
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isTyping = (event.target as Element).closest("input, textarea, [contenteditable]");
    if (!isTyping && text.trim()) take(() => text);
  });
}

if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();
