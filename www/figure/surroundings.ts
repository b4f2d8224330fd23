// What a figure reads from, and watches in, the page around it.

import { watchSight } from "./sight.js";

/** An element may be moved into another frame than its script's. */
export const windowOf = (element: Element): typeof window =>
  element.ownerDocument.defaultView ?? window;

/** The nearest `lang`, looking out through shadow roots. */
export function languageTag(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  return (
    element.closest("[lang]")?.getAttribute("lang") ??
    languageTag((element.getRootNode() as ShadowRoot).host)
  );
}

export interface Reactions {
  visible(visible: boolean): void;
  /** Whether it is within a screen of the view. */
  near(near: boolean): void;
  /** The size, the pixel ratio, the font or a colour has changed. */
  restyled(): void;
  /** The element's children, or the page's language, may have changed. */
  mutated(): void;
  printing(printing: boolean): void;
}

/** Watches until the signal aborts. Nothing here polls. */
export function watch(
  host: HTMLElement,
  canvas: Element,
  on: Reactions,
  signal: AbortSignal,
): void {
  const view = windowOf(host);
  const { document } = view;
  const size = new view.ResizeObserver(on.restyled);
  const content = new MutationObserver(on.mutated);
  const nearness = new view.IntersectionObserver(
    (entries) => on.near(!!entries.at(-1)?.isIntersecting),
    { rootMargin: "100%" },
  );
  nearness.observe(host);
  watchSight(host, view, on.visible, signal);
  size.observe(canvas);
  size.observe(host);
  content.observe(host, { childList: true, characterData: true, subtree: true });
  content.observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });
  signal.addEventListener("abort", () => {
    for (const observer of [nearness, size, content]) observer.disconnect();
  });

  host.shadowRoot?.addEventListener("transitionend", on.restyled, { signal });
  document.fonts.addEventListener("loadingdone", on.restyled, { signal });
  view.addEventListener("beforeprint", () => on.printing(true), { signal });
  view.addEventListener("afterprint", () => on.printing(false), { signal });
  view
    .matchMedia("print")
    .addEventListener("change", ({ matches }) => on.printing(matches), { signal });
  const watchPixelRatio = () => {
    const rewatch = () => {
      on.restyled();
      watchPixelRatio();
    };
    view
      .matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`)
      .addEventListener("change", rewatch, {
        signal,
        once: true,
      });
  };
  watchPixelRatio();
}
