// In reveal.js, gives a figure with the flag `fragments` one empty fragment a step. The deck then
// does the counting, so its keys, swipes, addresses and speaker view all step the figure.

import { clamp } from "../picture/viewport.js";
import { readAttributes } from "../settings/element.js";
import { readSetting } from "../settings/read.js";
import { prefersStillness } from "../timing.js";
import type { Controller } from "./controller.js";
import { windowOf } from "./surroundings.js";

/** The last press of a longer search plays the rest of it. */
const MOST_PRESSES = 20;
const INDEX = "data-fragment-index";
/** No slot has this name, so they are not drawn. */
const OWN = "[slot=step]";

const indexOf = (fragment: Element) => Number(fragment.getAttribute(INDEX));

/** A clicker must get past a figure that has the focus. */
export const isDecksKey = (host: Element, key: string): boolean =>
  /^(Arrow|Page| )/.test(key) && !host.matches(":fullscreen") && !!host.querySelector(OWN);

/** The deck has numbered the slide's fragments, so those after the figure must make way. */
function setFragments(host: Element, slide: Element, count: number): void {
  for (const fragment of host.querySelectorAll(OWN)) fragment.remove();
  const others = [...slide.querySelectorAll(".fragment")];
  const earlier = others.filter(
    (other) => !(host.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING),
  );
  const first = Math.max(-1, ...earlier.map(indexOf)) + 1;
  for (const other of others) {
    if (indexOf(other) >= first) other.setAttribute(INDEX, `${indexOf(other) + count}`);
  }
  for (let index = first; index < first + count; index++) {
    const fragment = host.appendChild(host.ownerDocument.createElement("span"));
    fragment.slot = "step";
    fragment.className = "fragment";
    fragment.setAttribute(INDEX, `${index}`);
  }
}

/** The deck read its address before the fragments were there, and dropped their index. */
function reopenAddress(view: typeof window): void {
  view.history.replaceState(null, "", view.performance.getEntriesByType("navigation")[0]?.name);
  view.dispatchEvent(new Event("hashchange"));
}

export async function followDeck(
  host: HTMLElement,
  figure: Controller,
  signal: AbortSignal,
): Promise<void> {
  const deck = host.closest(".reveal");
  const slide = host.closest("section");
  if (!deck || !slide) return;
  const { player } = figure;
  const view = windowOf(host);
  const on = (target: Element, type: string, act: () => void) =>
    target.addEventListener(type, act, { signal });
  // The deck scales its slides, which changes the pixels that the canvas needs.
  for (const type of ["resize", "slidetransitionend"]) on(deck, type, () => player.refresh());
  if (!readSetting("fragments", readAttributes(host))) return;

  const isLoading = view.document.readyState !== "complete";
  if (!deck.matches(".ready")) await new Promise<void>((resolve) => on(deck, "ready", resolve));
  const opensHere = isLoading && slide.matches(".present");
  await figure.ready().catch(() => {});
  if (signal.aborted) return;

  const answer = () => figure.shown.last?.story.answer ?? 0;
  // A PDF has one page for the figure, with its answer.
  if (/print-pdf|view=print/.test(view.location.search)) return player.seek(answer(), false);

  const opening = Number(host.getAttribute("step"));
  const fragments = () => [...host.querySelectorAll(OWN)];
  let presses = 0;

  function followFigure(): void {
    const all = fragments();
    presses = clamp(player.step - opening, 0, all.length);
    for (const [index, each] of all.entries()) each.classList.toggle("visible", index < presses);
  }

  function followFragments(): void {
    const before = presses;
    presses = host.querySelectorAll(`${OWN}.visible`).length;
    if (presses === before) return;
    const isNext = presses === before + 1;
    const step = presses === fragments().length ? answer() : opening + presses;
    if (isNext && step > player.step + 1 && !prefersStillness()) player.play();
    else player.seek(step, isNext);
  }

  const recount = () => {
    const isStrip = figure.shown.last?.setup.display.strip.length;
    const count = isStrip ? 0 : clamp(answer() - opening, 0, MOST_PRESSES);
    if (count !== fragments().length) setFragments(host, slide, count);
    followFigure();
    // This lights the deck's arrows. All else works where the deck is no global.
    (view as { Reveal?: { sync?(): void } }).Reveal?.sync?.();
  };

  player.seek(slide.closest(".past") ? answer() : opening, false);
  recount();
  on(host, "step", followFigure);
  on(host, "change", recount);
  const observer = new MutationObserver(followFragments);
  observer.observe(host, { attributeFilter: ["class"], subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
  if (opensHere && slide.matches(".present")) reopenAddress(view);
}
