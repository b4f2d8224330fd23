// Which of some sections is in the middle of the screen.

/** In pixels. A section lasts this far past the middle, which bridges the margin to the next. */
const SLACK = 48;

/** Watches until the signal aborts. The sections are in the page's order, so an inner one wins. */
export function watchMiddle(
  sections: HTMLElement[],
  view: typeof window,
  entered: (section: HTMLElement | undefined) => void,
  signal: AbortSignal,
): void {
  const { document } = view;
  const [onIt, nearIt] = [new Set<Element>(), new Set<Element>()];
  let observers: IntersectionObserver[] = [];
  let current: HTMLElement | undefined;
  let timer: number | undefined;

  function choose(): void {
    const lasting = current && nearIt.has(current) ? current : undefined;
    const next = sections.findLast((section) => onIt.has(section)) ?? lasting;
    if (next !== current) entered(next);
    current = next;
  }

  function observer(found: Set<Element>, slack: number): IntersectionObserver {
    // A figure that sticks to the top hides some of the screen, as the page's `scroll-padding` says.
    const padding = view.getComputedStyle(document.documentElement).scrollPaddingTop;
    const height = Math.min(document.documentElement.clientHeight, view.innerHeight);
    const hidden = (Number.parseFloat(padding) || 0) * (padding.endsWith("%") ? height / 100 : 1);
    const middle = Math.round((hidden + height) / 2);
    const rootMargin = `${slack - middle}px 0px ${middle + slack - height}px`;
    const seen = (entries: IntersectionObserverEntry[]) => {
      for (const { target, isIntersecting } of entries)
        found[isIntersecting ? "add" : "delete"](target);
      // The other observer reports in the same frame.
      clearTimeout(timer);
      timer = view.setTimeout(choose);
    };
    // With the document as its root, the margin holds in a frame too.
    const watcher = new view.IntersectionObserver(seen, { root: document, rootMargin });
    for (const section of sections) watcher.observe(section);
    return watcher;
  }

  function stop(): void {
    clearTimeout(timer);
    for (const each of observers) each.disconnect();
  }

  function start(): void {
    stop();
    observers = [observer(onIt, 1), observer(nearIt, SLACK)];
  }

  start();
  view.addEventListener("resize", start, { signal });
  signal.addEventListener("abort", stop);
}
