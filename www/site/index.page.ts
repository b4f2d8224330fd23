// The main page. It uses the element only as any other page could.

import { html, render } from "lit-html";
import type { KnightWave } from "../element.js";
import { coloured } from "../words/coloured.js";
import { followFigure, openAddress } from "./address.js";
import { header } from "./header.js";
import { History } from "./history.js";
import { Page } from "./page.js";
import { preferredLanguage, restoreTheme, setLanguage } from "./preferences.js";
import { listenForShortcuts } from "./shortcuts.js";
import { sidebar } from "./sidebar.js";
import { remember, reopenJudge } from "./tabs.js";
import { acceptBoards } from "./text-board.js";
import { notice } from "./widgets.js";

const byId = (id: string) => document.getElementById(id) as HTMLElement;

async function start(): Promise<void> {
  const figure = document.querySelector("knight-wave") as KnightWave;
  const page: Page = new Page(figure, () => {
    const { words, scene } = page;
    const intro = coloured(page.introduction, ["king", "knight"]);
    document.title = words.title;
    document.body.classList.toggle("endless", !!scene.endless && !page.panel);
    document.body.classList.toggle("judging", !!page.panel);
    render(header(page), byId("header"));
    render(html`<p>${intro}</p>${notice(page, "intro")}`, byId("intro"));
    render(sidebar(page, history), byId("sidebar"));
  });
  const history = new History(page);

  // Without scripts the fallback stays; with them, it would only flash.
  figure.replaceChildren();
  restoreTheme();
  setLanguage(preferredLanguage());
  new MutationObserver(() => page.refresh()).observe(document.documentElement, {
    attributeFilter: ["lang"],
  });
  await openAddress(page);
  await reopenJudge(page);

  const changed = () => {
    history.record();
    remember(page);
    page.refresh();
  };
  changed();
  figure.addEventListener("change", changed);
  followFigure(page);
  acceptBoards(page);
  listenForShortcuts(page, history);
}

if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();
