// `<a href="#figure=ID&step=3">` sets attributes of the figure with that id, and `step=next` steps on.

import { readAttributes, writeAttributes } from "../settings/element.js";
import { ROLES } from "../settings/scenes.js";
import {
  ATTRIBUTES,
  type AttributeName,
  isAttributeName,
  isFlag,
  POSITION,
  PROBLEM,
} from "../settings/schema.js";
import { warn } from "./warnings.js";

interface Figure extends HTMLElement {
  readonly ready: Promise<void>;
  step: number;
  play(): void;
}

const STRIDES = new Map<string | null, number>([
  ["next", 1],
  ["previous", -1],
]);

/** What a link drops unless it names it, because it belonged to what the link replaces. */
function outdatedBy(name: AttributeName): string[] {
  if (name === "board") return ["walls", "mud", "marks", "table", ...ROLES, ...POSITION];
  if (name === "piece") return ["moves", "step", "work"];
  if (name === "step") return ["autoplay"];
  return PROBLEM.includes(name) ? ["step", "work"] : [];
}

/** Obeys the page's links until the signal aborts. Returns a way to obey the address too. */
export function followProseLinks(
  host: Figure,
  { dropEdits, reveal }: { dropEdits(): void; reveal(): void },
  signal: AbortSignal,
): () => void {
  // The figure may have been moved into another document than its script's.
  const view = host.ownerDocument.defaultView ?? window;
  const { location } = view;
  /** Takes back what the last link set and the next must not find: its autoplay, or all if refused. */
  let takeBack = () => {};
  const follow = (address: string, clicked = false): boolean => {
    const [page, fragment = ""] = address.split("#");
    // An empty value removes an attribute, so a bare flag needs some other value.
    const pairs = fragment.split("&").map((pair) => (isFlag(pair) ? `${pair}=1` : pair));
    const values = new URLSearchParams(pairs.join("&"));
    if (page !== location.href.split("#")[0] || values.get("figure") !== host.id) return false;
    const named = [...values.keys()].filter(isAttributeName);
    warn(host, [...values.keys()]);
    const stride = STRIDES.get(values.get("step"));
    if (stride) values.delete("step");
    takeBack();
    // The prose describes its author's board. Only stepping on is true of any.
    if (!stride) dropEdits();
    const before = readAttributes(host);
    const restoring = (names: readonly AttributeName[]) => () =>
      writeAttributes(host, before, names);
    // Removing first makes a link do the same on every click.
    for (const name of [...named, ...named.flatMap(outdatedBy)]) host.removeAttribute(name);
    for (const name of named) {
      const value = values.get(name);
      if (value) host.setAttribute(name, value);
    }
    const undoAutoplay = restoring(named.filter((name) => name === "autoplay"));
    takeBack = undoAutoplay;
    host.ready.catch(() => {
      if (takeBack === undoAutoplay) takeBack = restoring(ATTRIBUTES);
    });
    // A reader who asks for play gets it, even with reduced motion.
    const play = () => clicked && values.get("autoplay") && host.play();
    const stepOn = () => {
      host.step += stride ?? 0;
      play();
    };
    if (stride) host.ready.then(stepOn, () => {});
    else play();
    reveal();
    return true;
  };
  const click = (event: MouseEvent) => {
    const link = event.composedPath().find((node) => node instanceof view.HTMLAnchorElement);
    const newTab = event.ctrlKey || event.metaKey || event.shiftKey;
    // The address stays as it is, which spares the Back button.
    if (link && !newTab && follow(link.href, true)) event.preventDefault();
  };
  const followAddress = () => follow(location.href);
  // Capturing comes before a site's own router.
  view.addEventListener("click", click, { signal, capture: true });
  view.addEventListener("hashchange", followAddress, { signal });
  return followAddress;
}
