// The address follows the figure, without adding to the Back button's list.

import type { Attributes } from "../attributes.js";
import { LONGEST_FRAGMENT, readFragment, writeFragment } from "./link.js";
import type { Page } from "./page.js";
import { setLanguage, setTheme } from "./preferences.js";
import { firstProblem } from "./tabs.js";

/** Safari refuses more than 100 replacements in 10 seconds. */
const WRITE_INTERVAL_MS = 120;

/** Shows what the address names. A damaged link says why, and stays in the address to be mended. */
export async function openAddress(page: Page): Promise<void> {
  try {
    const saved: Attributes | undefined = history.state?.tooLong;
    const linked = location.hash.length > 1 ? readFragment(location.hash, page.words) : saved;
    const { lang, theme, tool, ...problem } = linked ?? {};
    if (lang) setLanguage(lang);
    if (theme) setTheme(theme);
    if (tool) page.figure.setAttribute("tool", tool);
    page.open(Object.keys(problem).length ? problem : firstProblem());
    await customElements.whenDefined("knight-wave");
    await page.figure.ready;
  } catch (error) {
    // Without a link, or without the wasm, the figure's own message is the right one.
    if (!location.hash) return;
    const shown = page.state;
    page.figure.removeAttribute("tool");
    page.open(shown.scene ? shown : {});
    await customElements.whenDefined("knight-wave");
    const working = await page.figure.ready.then(
      () => true,
      () => false,
    );
    if (working) page.tell("intro", page.words.damagedLink((error as Error).message), true);
  }
}

export function followFigure(page: Page): void {
  const { figure } = page;
  let timer: number | undefined;
  let again = false;
  // While the page plays its opening by itself, the address stays clean and a reload plays it again.
  let opened = figure.playing;

  const write = () => {
    if (timer) again = true;
    if (timer || opened || !figure.outcome) return;
    const { state } = figure;
    const fragment = writeFragment(state);
    // A board too large for a link rides in the history entry, which a reload keeps.
    if (fragment.length > LONGEST_FRAGMENT)
      history.replaceState({ tooLong: state }, "", location.href.split("#")[0]);
    else if (location.hash !== `#${fragment}`) history.replaceState(null, "", `#${fragment}`);
    again = false;
    timer = setTimeout(() => {
      timer = undefined;
      if (again) write();
    }, WRITE_INTERVAL_MS);
  };
  const touched = () => {
    opened = false;
    write();
  };

  figure.addEventListener("change", touched);
  figure.addEventListener("step", () => {
    if (figure.playing) return;
    if (opened && figure.step === figure.steps) opened = false;
    else touched();
  });
  // Pausing and moving the camera have no event of their own.
  for (const type of ["click", "pointerup", "keyup"]) figure.addEventListener(type, touched);
  // The page's own keys can pause it too.
  addEventListener("keyup", ({ key }) => key === " " && touched());
  figure.addEventListener("wheel", (event) => event.defaultPrevented && touched(), {
    passive: true,
  });
  addEventListener("hashchange", () => openAddress(page));
}
