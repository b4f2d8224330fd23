// What a figure reads from, and watches in, the page around it.

/** Rich-text editors break a `<pre>`'s lines with `<br>`. */
export function textBoard(host: Element): string | undefined {
  const copy = host.querySelector("pre")?.cloneNode(true) as Element | undefined;
  for (const lineBreak of copy?.querySelectorAll("br") ?? []) lineBreak.replaceWith("\n");
  return copy?.textContent ?? undefined;
}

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
  /** The size, the pixel ratio, the font or a colour has changed. */
  restyled(): void;
  /** The element's children, or the page's language, may have changed. */
  mutated(): void;
  printing(): void;
}

/** Watches until the signal aborts. Nothing here polls. */
export function watch(
  host: HTMLElement,
  canvas: Element,
  on: Reactions,
  signal: AbortSignal,
): void {
  const sight = new IntersectionObserver((entries) => on.visible(!!entries.at(-1)?.isIntersecting));
  const size = new ResizeObserver(on.restyled);
  const content = new MutationObserver(on.mutated);
  sight.observe(host);
  size.observe(canvas);
  content.observe(host, { childList: true, characterData: true, subtree: true });
  content.observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });
  signal.addEventListener("abort", () => {
    for (const observer of [sight, size, content]) observer.disconnect();
  });

  host.shadowRoot?.addEventListener("transitionend", on.restyled, { signal });
  document.fonts.addEventListener("loadingdone", on.restyled, { signal });
  addEventListener("beforeprint", on.printing, { signal });
  matchMedia("print").addEventListener("change", on.printing, { signal });
  const watchPixelRatio = () => {
    const rewatch = () => {
      on.restyled();
      watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", rewatch, {
      signal,
      once: true,
    });
  };
  watchPixelRatio();
}
