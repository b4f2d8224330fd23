// Whether a reader can see a figure. Slide shows and tabs hide theirs in place, so being in the
// viewport is not enough.

/** An element and all that it is drawn inside. */
function lineage(element: Element | undefined): Element[] {
  if (!element) return [];
  const parent = element.assignedSlot ?? element.parentElement;
  return [element, ...lineage(parent ?? (element.parentNode as ShadowRoot | null)?.host)];
}

/** Reports each change until the signal aborts. */
export function watchSight(
  host: Element,
  view: typeof window,
  report: (visible: boolean) => void,
  signal: AbortSignal,
): void {
  const boxes = lineage(host);
  let inViewport = false;
  let reported: boolean | undefined;
  const look = () => {
    const visible =
      inViewport &&
      getComputedStyle(host).visibility === "visible" &&
      boxes.every((box) => getComputedStyle(box).opacity !== "0");
    if (visible !== reported) report(visible);
    reported = visible;
  };
  const viewport = new view.IntersectionObserver(
    (entries) => {
      inViewport = !!entries.at(-1)?.isIntersecting;
      look();
    },
    // A page may fade a figure in as it scrolls.
    { threshold: [0, 0.25, 0.5] },
  );
  const attributes = new MutationObserver(() => inViewport && look());
  viewport.observe(host);
  for (const box of boxes) {
    attributes.observe(box, { attributes: true });
    // The last three are for styles that change with no attribute, as under `:checked`.
    for (const type of ["transitionend", "animationend", "change", "pointerover", "focusin"])
      box.addEventListener(type, () => inViewport && look(), { signal });
  }
  signal.addEventListener("abort", () => {
    viewport.disconnect();
    attributes.disconnect();
  });
}
