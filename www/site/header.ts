import { html, type TemplateResult } from "../lit/index.js";
import { importPart } from "../parts.js";
import { SCENES } from "../scenes/registry.js";
import type { Scene } from "../story/scene.js";
import { type Page, pageOf } from "./page.js";
import { toggleLanguage, toggleTheme } from "./preferences.js";
import { openTab } from "./store/actions.js";
import { openChecking } from "./store/checking.js";
import { icon } from "./widgets.js";

const HALF_MOON = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16m3-15v14m2.5-12.5v11";

/** 中文, drawn, since an English reader's machine may have no font for it. */
const CHINESE = html`<svg class="icon wide" viewBox="0 0 42 24" aria-hidden="true"><path d="M3 8h15v8H3zm7.5-5v18M31 3v4m-8 0h17M26 7c2 8 7 12 14 14M36 7c-2 8-7 12-13 14" /></svg>`;

/** Fetches the panel of Check my code. It keeps nothing of its own, so one is enough. */
export async function loadJudge(page: Page): Promise<void> {
  try {
    const { CheckTab } = await importPart(() => import("./check/tab.js"));
    page.judge ??= new CheckTab(page);
    page.refresh();
  } catch (error) {
    page.tell("intro", (error as Error).message, true);
  }
}

export function header(page: Page): TemplateResult {
  const { words, store } = page;
  const { tab: open, judging } = store.state;
  const choose = ({ name }: Scene) => {
    const start = judging || name !== open ? "replay" : "rest";
    page.setLooping(false);
    return page.attempt("intro", () => store.revisit((state) => openTab(state, name), start));
  };
  // The reader's choice ends what a link asked for.
  const toggle = (name: "lang" | "theme", choose: () => void) => () => {
    choose();
    store.update({ [name]: undefined });
  };
  const openJudge = async () => {
    await page.go((state) => openChecking(state), "intro");
    await loadJudge(page);
  };
  const tab = (scene: Scene) =>
    html`<button aria-current=${scene.name === open && !judging} @click=${() => choose(scene)}>${pageOf(scene).tab[page.language]}</button>`;
  const share = () =>
    page.attempt("intro", async () =>
      (await importPart(() => import("./share/dialog.js"))).openShare(page),
    );
  return html`<span class="brand" translate="no">knightwave</span>
    <nav aria-label=${words.scenes}>
      ${SCENES.map(tab)}
      <button aria-current=${judging} @click=${openJudge}>${words.judgeTab}</button>
    </nav>
    <div class="extras">
      <button lang=${page.language === "zh" ? "en" : "zh-Hans"} aria-label=${words.otherLanguage} @click=${toggle("lang", toggleLanguage)}>${page.language === "zh" ? words.otherLanguage : CHINESE}</button>
      <button aria-label=${words.theme} title=${words.theme} @click=${toggle("theme", toggleTheme)}>${icon(HALF_MOON)}</button>
      <button class="share" aria-haspopup="dialog" ?disabled=${!page.state.scene} @click=${share}>${words.share}</button>
    </div>`;
}
