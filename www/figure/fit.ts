// Fits a figure into a height that its page has set. No selector can ask whether there is one, or
// how much of it the words leave for the board, so this measures both. `styles/fit.css` does the rest.

/** In pixels. A board this high takes no room from the words. */
const AMPLE_BOARD = 200;

/** Each is tried in turn: its type shrinks, in pixels, until the board has its share of the height. */
const FITS = [
  { name: "loose", smallestType: 14, share: 0.5 },
  { name: "tight", smallestType: 12, share: 0.4 },
];

/** The parts that may scroll, and hold nothing that takes the focus. */
const SCROLLERS = ".code ol, .formula dl, .key, .caption";

/** The height inside the host, if it does not follow its content. */
function roomIn(host: HTMLElement, figure: HTMLElement): number | undefined {
  const height = host.clientHeight;
  if (!height || host.matches(":fullscreen")) return undefined;
  figure.style.height = `${height + 10}px`;
  const follows = host.clientHeight > height;
  figure.style.height = "";
  if (follows) return undefined;
  const { paddingTop, paddingBottom } = getComputedStyle(host);
  return height - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom);
}

export function unfit({ dataset, style }: HTMLElement): void {
  delete dataset.fit;
  style.fontSize = style.height = "";
}

export function fit(host: HTMLElement, figure: HTMLElement): void {
  const { dataset, style } = figure;
  unfit(figure);
  const room = roomIn(host, figure);
  if (room === undefined) return;
  dataset.fit = "loose";
  // A `max-height` is not handed down. The fraction lets the host grow once that is lifted.
  if (figure.offsetHeight < room - 1) style.height = `${room + 0.1}px`;

  const stage = figure.querySelector(".stage") as HTMLElement;
  // A message alone has no board.
  if (!stage.offsetParent) return;
  let type = Math.round(Number.parseFloat(getComputedStyle(figure).fontSize));
  for (const { name, smallestType, share } of FITS) {
    const isCramped = () => stage.clientHeight < Math.min(room * share, AMPLE_BOARD);
    dataset.fit = name;
    while (type > smallestType && isCramped()) style.fontSize = `${--type}px`;
    if (!isCramped()) return;
  }
}

/** Lets the keyboard reach each part that scrolls, and shows the lit code and the top of a stack. */
export function tendScrollers(figure: HTMLElement): void {
  for (const part of figure.querySelectorAll(SCROLLERS)) {
    const scrolls = figure.dataset.fit && part.scrollHeight > part.clientHeight + 1;
    if (scrolls && getComputedStyle(part).overflowY === "auto") part.setAttribute("tabindex", "0");
    else part.removeAttribute("tabindex");
  }
  for (const stack of figure.querySelectorAll(".stack")) stack.scrollLeft = stack.scrollWidth;
  // `scrollIntoView` would move the page too. Of more lines than fit, the first ones win.
  const lit = [...figure.querySelectorAll<HTMLElement>(".code [tabindex] [aria-current]")];
  for (const { parentElement, offsetTop, offsetHeight } of lit.reverse()) {
    const list = parentElement as HTMLElement;
    const least = offsetTop + offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, least), offsetTop);
  }
}
