// The main page. It uses the element only as any other page could.

import type { KnightWave } from "../element.js";
import { html, nothing, render } from "../lit/index.js";
import { writeAttributes } from "../settings/element.js";
import { coloured, translatable } from "../words/markup.js";
import type { Phrase } from "../words/phrase.js";
import { Address } from "./address.js";
import { gallery } from "./gallery/gallery.js";
import { closeMenuWhenLeft, header } from "./header.js";
import { Page } from "./page.js";
import { preferredLanguage, preferredTheme, setLanguage, setTheme } from "./preferences.js";
import { listenForShortcuts } from "./shortcuts.js";
import { sidebar } from "./sidebar.js";
import { bar, keepingFocus } from "./teach/bar.js";
import { hasBar, isFolded } from "./teach/folding.js";
import { acceptBoards } from "./text-board.js";
import { upgradeStorage } from "./upgrade.js";
import { unstageButton, visitControls } from "./visit-controls.js";
import { notice } from "./widgets.js";

const byId = (id: string) => document.getElementById(id) as HTMLElement;

function draw(page: Page): void {
  const { figure, store, session } = page;
  setLanguage(session.lang ?? preferredLanguage());
  setTheme(session.theme ?? preferredTheme());
  writeAttributes(figure, { tool: page.tool ?? "move" }, ["tool"]);
  document.title = page.words.title;

  const barred = hasBar(page);
  const folded = isFolded(page);
  document.body.classList.toggle("barred", barred);
  document.body.classList.toggle("front", !barred);
  document.body.classList.toggle("opening", page.isOpening);
  document.body.classList.toggle("asking", !!page.scenePage.question);
  document.body.classList.toggle("answering", !!page.settings.predict);
  if (!barred && session.unfolded && store.current) page.setSession({ unfolded: false });

  // The panels need the room more than the scene's question does.
  const introduction = barred ? (page.caption ?? "") : page.introduction;
  const toned = (phrase: Phrase) =>
    translatable(phrase, coloured(phrase, page.scenePage.tones ?? ["king", "knight"]));
  const loading = !page.settings.scene && !page.failed;
  const headline = page.scenePage.question?.(page.words) ?? page.words.headline;
  const unsaved = page.unsaved
    ? html`<p class="hint" role="status">${translatable(page.words.unsaved)}</p>`
    : nothing;
  render(header(page), byId("header"));
  render(
    html`<h1>${toned(headline)}</h1>
      <p class=${loading ? "pending" : ""}>${toned(introduction)} ${visitControls(page)} ${unstageButton(page)}</p>
      ${notice(page, (folded && page.notice?.area) || "intro")} ${unsaved}`,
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
  upgradeStorage();
  const figure = document.querySelector("knight-wave") as KnightWave;
  const page: Page = new Page(figure, {
    draw: () => draw(page),
    changed: () => address.follow(),
    acted: () => address.release(),
    leaving: () => address.push(),
  });
  const address = new Address(page);
  // What stands here is for a reader without scripts.
  for (const part of [figure, byId("intro")]) part.replaceChildren();
  draw(page);
  address.listen();
  acceptBoards(page);
  listenForShortcuts(page);
  closeMenuWhenLeft(page);
  await address.open();
}

if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();
