// Joins a figure to the page's prose, and hears what the reader does there.

import { sheetOf } from "../../sheets.js";
import type { Controller } from "../controller.js";
import { windowOf } from "../surroundings.js";
import { Echo } from "./echo.js";
import STYLES from "./links.css";
import { type Markup, markupOf, noMarkup, sectionOf, watchMarkup, wishIn } from "./markup.js";
import { watchMiddle } from "./sections.js";
import { type Figure, Steering } from "./steering.js";
import { namedIn } from "./wish.js";

type Link = HTMLAnchorElement;

export class Prose {
  #markup: Markup = noMarkup();
  readonly #steering: Steering;
  readonly #echo: Echo;
  #scrolling: AbortController | undefined;
  /** The section that the scroll, or a click, has chosen. */
  #section: HTMLElement | undefined;
  /** The link under the mouse, and the one that has the focus or was tapped. */
  #hovered: Link | undefined;
  #held: Link | undefined;
  /** The `point` of the page's own address. */
  #addressed: string | null = null;

  constructor(
    readonly host: Figure,
    readonly figure: Controller,
  ) {
    this.#steering = new Steering(host, figure);
    this.#echo = new Echo(host, figure);
  }

  /** Listens until the signal aborts. */
  connect(signal: AbortSignal): void {
    const view = windowOf(this.host);
    // Capturing comes before a site's own router.
    const options = { signal, capture: true };
    const linkOf = (event: Event) =>
      event.composedPath().find((node) => node instanceof view.HTMLAnchorElement);
    const oursOf = (event: Event) => {
      const link = this.#markup.links.size ? linkOf(event) : undefined;
      return link && this.#markup.links.get(link)?.point ? link : undefined;
    };
    const click = (event: MouseEvent) => {
      const link = linkOf(event);
      const newTab = event.ctrlKey || event.metaKey || event.shiftKey;
      // The address stays as it is, which spares the Back button.
      if (link && !newTab && this.#follow(link.href, link)) event.preventDefault();
    };
    view.addEventListener("click", click, options);
    view.addEventListener("hashchange", () => this.followAddress(), options);
    // A link that only scrolls under a resting mouse has not been pointed at.
    const move = (event: PointerEvent) =>
      event.pointerType === "touch" || this.#hover(oursOf(event));
    view.addEventListener("pointermove", move, options);
    view.addEventListener("pointerout", () => this.#hover(undefined), options);
    const focus = (event: Event) => {
      const link = linkOf(event);
      // The keys scroll a link only just into view, where another section is in the middle.
      if (sectionOf(this.#markup, link) && link?.matches(":focus-visible"))
        link.scrollIntoView({ block: "center" });
      this.#hold(oursOf(event));
    };
    view.addEventListener("focusin", focus, options);
    for (const type of ["focusout", "pointerdown"])
      view.addEventListener(type, () => this.#hold(undefined), options);
    signal.addEventListener("abort", () => this.#scrolling?.abort());
    watchMarkup(this.host, () => this.#read(), signal);
    this.#markup.sections = [];
    this.#read();
  }

  followAddress(): void {
    this.#follow(this.host.ownerDocument.URL);
  }

  #read(): void {
    const { host } = this;
    const before = this.#markup.sections;
    this.#markup = markupOf(host);
    const { links, sections } = this.#markup;
    const root = host.getRootNode() as Document;
    const sheet = links.size > 0 && sheetOf(STYLES, host.ownerDocument);
    if (sheet && !root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
    if (sections.length !== before.length || sections.some((each, at) => each !== before[at])) {
      this.#scrolling?.abort();
      this.#scrolling = new AbortController();
      if (!sections.includes(this.#section as HTMLElement)) this.#choose(undefined);
      watchMiddle(
        sections,
        windowOf(host),
        (section) => this.#choose(section),
        this.#scrolling.signal,
      );
    }
    this.update();
  }

  #choose(section: HTMLElement | undefined): void {
    this.#section = section;
    this.#steering.enter(section);
  }

  /** A link speaks of the figure as its own section sets it. */
  #hover(link: Link | undefined): void {
    if (link === this.#hovered) return;
    this.#hovered = link;
    this.#steering.enter(sectionOf(this.#markup, link) ?? this.#section);
    this.update();
  }

  #hold(link: Link | undefined): void {
    if (link === this.#held && !this.#addressed) return;
    this.#held = link;
    this.#addressed = null;
    this.#choose(sectionOf(this.#markup, link) ?? this.#section);
    this.update();
  }

  /** Says whether the address is for this figure. */
  #follow(address: string, link?: Link): boolean {
    const { host } = this;
    const wish = wishIn(address, host);
    if (wish?.figure !== host.id) return false;
    this.#choose(sectionOf(this.#markup, link) ?? this.#section);
    this.#steering.follow(wish, !!link);
    this.#held = link;
    this.#addressed = link ? null : wish.point;
    this.update();
    const { player } = this.figure;
    const announce = () => namedIn(wish).length > 0 && player.announceStep();
    host.ready
      .then(announce, () => {})
      .then(() => {
        // A figure that a section drives is beside it already, and scrolling would end the section.
        if (!sectionOf(this.#markup, link)) host.scrollIntoView({ block: "nearest" });
        player.refresh();
      });
    return true;
  }

  update(): void {
    const link = this.#hovered ?? this.#held;
    const point = (link && this.#markup.links.get(link)?.point) || this.#addressed;
    this.#echo.update(this.#markup, this.#steering.section, point);
  }
}
