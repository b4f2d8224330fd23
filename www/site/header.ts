import { html, type TemplateResult } from "../lit/index.js";
import { importPart } from "../parts.js";
import { SCENES } from "../settings/scenes.js";
import { SCENE_NAMES, type SceneName } from "../settings/schema.js";
import { boardOf } from "./document/document.js";
import { openTab } from "./document/opening.js";
import type { Page } from "./page.js";
import { switches } from "./switches.js";

/** A language or a theme that a link asked for goes along. */
function checkPage({ session: { lang, theme } }: Page): string {
  const asked = `${new URLSearchParams({ ...(lang && { lang }), ...(theme && { theme }) })}`;
  return `check.html${asked && `#${asked}`}`;
}

export function header(page: Page): TemplateResult {
  const { words, store } = page;
  const { tab: open } = page.document;
  const choose = (name: SceneName) => {
    const start = name !== open ? "replay" : "rest";
    page.setLooping(false);
    return page.attempt("intro", () => store.revisit((document) => openTab(document, name), start));
  };
  const tab = (scene: SceneName) =>
    html`<button aria-current=${scene === open}
      @click=${() => choose(scene)}>${words.scenes[scene].tab}</button>`;
  // A graph is pasted, or opened from the gallery. Only then does it get a tab.
  const isOffered = (scene: SceneName) =>
    !SCENES[scene].hasGraph || scene === open || boardOf(page.document, scene).own;
  const share = () =>
    page.attempt("intro", async () =>
      (await importPart(() => import("./share/dialog.js"))).openShare(page),
    );
  const showMenu = (menu: boolean) => page.setSession({ menu });
  // On a phone the first view has room for two controls, and the rest wait in a menu.
  return html`<span class="brand" translate="no">knightwave</span>
    <a class="short" href=${words.lessonFile}>${words.learnShort}</a>
    <button class="short" aria-expanded=${!!page.session.menu} aria-controls="menu"
      @click=${() => showMenu(!page.session.menu)}>${words.menu}</button>
    <div id="menu" @click=${() => showMenu(false)}>
    <nav aria-label=${words.tabs}>
      ${SCENE_NAMES.filter(isOffered).map(tab)}
      <a href=${checkPage(page)}>${words.judgeTab}</a>
    </nav>
    <div class="extras">
      ${switches(words, (name) => page.setSession({ [name]: undefined }))}
      <button class="share" aria-haspopup="dialog" ?disabled=${!page.settings.scene}
        @click=${share}>${words.shareButton}</button>
    </div>
    </div>`;
}

/** Escape, or a press anywhere else, closes a phone's menu. */
export function closeMenuWhenLeft(page: Page): void {
  const close = () => page.session.menu && page.setSession({ menu: false });
  addEventListener("keydown", ({ key }) => key === "Escape" && close());
  addEventListener("pointerdown", ({ target }) => (target as Element).closest("header") || close());
}
