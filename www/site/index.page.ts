// The main page. It uses the element only as any other page could.

import { writeAttributes } from "../attributes.js";
import type { KnightWave } from "../element.js";
import { html, nothing, render } from "../lit/index.js";
import { coloured } from "../words/coloured.js";
import { translatable } from "../words/translatable.js";
import { Address } from "./address.js";
import { gallery } from "./gallery/gallery.js";
import { header } from "./header.js";
import { Page, pageOf } from "./page.js";
import { preferredLanguage, preferredTheme, setLanguage, setTheme } from "./preferences.js";
import { listenForShortcuts } from "./shortcuts.js";
import { sidebar } from "./sidebar.js";
import { isChecking, toolOf } from "./store/state.js";
import { bar, keepingFocus } from "./teach/bar.js";
import { hasBar, isFolded } from "./teach/folding.js";
import { acceptBoards } from "./text-board.js";
import { unstageButton, visitControls } from "./visit-controls.js";
import { notice } from "./widgets.js";

const byId = (id: string) => document.getElementById(id) as HTMLElement;

function draw(page: Page): void {
  const { figure, store } = page;
  const { state } = store;
  setLanguage(state.lang ?? preferredLanguage());
  setTheme(state.theme ?? preferredTheme());
  writeAttributes(figure, { tool: toolOf(state) ?? "move" }, ["tool"]);
  document.title = page.words.title;
  document.body.classList.toggle("judging", state.judging);
  document.body.classList.toggle("checking", isChecking(state));

  const [barred, folded] = [hasBar(page), isFolded(page)];
  document.body.classList.toggle("barred", barred);
  document.body.classList.toggle("front", !barred && !state.judging);
  if (!barred && state.unfolded && store.current) store.update({ unfolded: false });

  // The panels need the room more than the scene's question does.
  const introduction = barred ? (page.caption ?? "") : page.introduction;
  const intro = translatable(
    introduction,
    coloured(introduction, pageOf(page.scene).tones ?? ["king", "knight"]),
  );
  const loading = !page.state.scene && !page.failed;
  const headline = state.judging ? page.words.judgeTab : page.words.headline;
  render(header(page), byId("header"));
  render(
    html`<h1>${translatable(headline)}</h1><p class=${loading ? "pending" : ""}>${intro} ${visitControls(page)} ${unstageButton(page)}</p>${notice(page, (folded && page.notice?.place) || "intro")}`,
    byId("intro"),
  );
  render(loading ? translatable(page.words.loading) : nothing, byId("loading"));
  keepingFocus(() => {
    render(bar(page), byId("bar"));
    render(sidebar(page), byId("sidebar"));
    byId("sidebar").hidden = folded;
  });
  render(gallery(page), byId("gallery"));
  if (!page.notice?.unseen) return;
  page.notice.unseen = false;
  const message = document.querySelector("main .notice:not(:empty)");
  message?.closest("details")?.setAttribute("open", "");
  message?.scrollIntoView({ block: "nearest" });
}

async function start(): Promise<void> {
  const figure = document.querySelector("knight-wave") as KnightWave;
  const page: Page = new Page(figure, {
    draw: () => draw(page),
    changed: () => address.follow(),
    acted: () => address.release(),
  });
  const address = new Address(page);
  // What stands here is for a reader without scripts.
  for (const part of [figure, byId("intro")]) part.replaceChildren();
  draw(page);
  address.listen();
  acceptBoards(page);
  listenForShortcuts(page);
  await address.open();
}

if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();
