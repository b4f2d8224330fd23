// `<a href="#figure=ID&step=3">` sets attributes of the figure with that id, and `step=+1` steps on.

import { isAttributeName, PROBLEM } from "../attributes.js";
import { NO_SIDES } from "../scenes/registry.js";

interface Figure extends HTMLElement {
  readonly ready: Promise<void>;
  step: number;
  play(): void;
}

/** What a link drops unless it names it, because it belonged to what the link replaces. */
function outdatedBy(name: string): string[] {
  if (name === "board") return ["walls", ...Object.keys(NO_SIDES), "step", "camera"];
  if (name === "step") return ["autoplay"];
  return PROBLEM.includes(name as never) ? ["step"] : [];
}

/** Obeys the page's links until the signal aborts. Returns a way to obey the address too. */
export function followProseLinks(
  host: Figure,
  followed: () => void,
  signal: AbortSignal,
): () => void {
  const follow = (address: string, clicked = false): boolean => {
    const [page, fragment = ""] = address.split("#");
    // An empty value removes an attribute, so a bare flag needs some other value.
    const values = new URLSearchParams(fragment.replace(/\b(autoplay|loop)(?=&|$)/g, "$1=1"));
    if (page !== location.href.split("#")[0] || values.get("figure") !== host.id) return false;
    const named = [...values.keys()].filter(isAttributeName);
    // In a query, a plus reads as a space.
    const stride = /^[ +-]\d+$/.exec(values.get("step") ?? "");
    if (stride) values.delete("step");
    // Removing first makes a link do the same on every click.
    for (const name of [...named, ...named.flatMap(outdatedBy)]) host.removeAttribute(name);
    for (const name of named) {
      const value = values.get(name);
      if (value) host.setAttribute(name, value);
    }
    // A reader who asks for play gets it, even with reduced motion.
    const play = () => clicked && values.get("autoplay") && host.play();
    const stepOn = () => {
      host.step += Number(stride);
      play();
    };
    if (stride) host.ready.then(stepOn, () => {});
    else play();
    followed();
    return true;
  };
  const click = (event: MouseEvent) => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const newTab = event.ctrlKey || event.metaKey || event.shiftKey;
    // The address stays as it is, which spares the Back button.
    if (link && !newTab && follow(link.href, true)) event.preventDefault();
  };
  const followAddress = () => follow(location.href);
  // Capturing comes before a site's own router.
  addEventListener("click", click, { signal, capture: true });
  addEventListener("hashchange", followAddress, { signal });
  return followAddress;
}
