// What the figure shows of the prose's pointing, and what the prose shows of the figure.

import type { Annotation } from "../../settings/marks.js";
import { type Attributes, FIGURE, sameIn } from "../../settings/schema.js";
import { explained } from "../../setup/faults.js";
import { en } from "../../words/en/index.js";
import type { Controller } from "../controller.js";
import type { Solution } from "../solution.js";
import { warn } from "../warnings.js";
import { type Markup, sectionOf, straysOf } from "./markup.js";
import { covers, marksFor } from "./pointing.js";
import { shownValue, VALUES } from "./values.js";
import { isGranted, suitsAnyBoard } from "./wish.js";

const warned = new WeakSet<Element>();

function warnOnce(element: Element, message: string): void {
  if (!warned.has(element)) warn(element, [], [message]);
  warned.add(element);
}

export class Echo {
  /** The outputs that came with no text of their own. */
  readonly #blank = new WeakSet<Element>();
  /** The figure before the reader's edits. */
  #unedited: Attributes = {};
  /** All that it depends on, as it last was. */
  #followed: unknown[] = [];

  constructor(
    readonly host: HTMLElement,
    readonly figure: Controller,
  ) {}

  /** It is called for every frame. `section` is the one on show, and `point` what is pointed at. */
  update(markup: Markup, section: HTMLElement | undefined, point: string | null): void {
    const { figure } = this;
    const { last } = figure.shown;
    const { clock, stage, status } = figure.player;
    if (!last || figure.updating || status.invalid) return;
    if (!figure.authored && !stage.carried) this.#unedited = last.attributes;
    const now = [markup, section, point, last, clock.step, clock.playing, stage.cursor];
    if (now.every((part, at) => part === this.#followed[at])) return;
    // By now the page has all its figures.
    if (markup !== this.#followed[0])
      for (const [element, id] of straysOf(markup)) warnOnce(element, en.settings.noFigure(id));
    this.#followed = now;

    const pointed = point ? this.#marks(point, last, true) : [];
    if (pointed.length || stage.pointed.length) figure.player.refresh();
    stage.pointed = pointed;
    // What stands in a section speaks of the figure as that section sets it.
    const isInTurn = (element: Element) =>
      sectionOf(markup, element)?.contains(section ?? null) ?? true;
    for (const output of markup.outputs) this.#fill(output, isInTurn(output));
    if (markup.links.size) this.#light(markup, last, isInTurn);
  }

  /** Those of the step on screen. An edit may leave a mark off the board, and then there are none. */
  #marks(point: string, solution: Solution, warns = false): Annotation[] {
    const { step } = this.figure.player;
    try {
      return marksFor(point, solution).filter(({ steps }) => step >= steps[0] && step <= steps[1]);
    } catch (error) {
      if (warns) warn(this.host, [], [`point: ${explained(error as Error, en.settings).message}`]);
      return [];
    }
  }

  #fill(output: HTMLOutputElement, isInTurn: boolean): void {
    if (!output.textContent) this.#blank.add(output);
    if (!isInTurn && !this.#blank.has(output)) return;
    // It would be read out on every step.
    if (!output.hasAttribute("aria-live")) output.setAttribute("aria-live", "off");
    const value = shownValue(output.name.trim().toLowerCase(), this.figure);
    if (value === undefined) warnOnce(output, en.settings.noOutput(output.name, VALUES));
    else if (value !== output.textContent) output.textContent = value;
  }

  #light({ links }: Markup, solution: Solution, isInTurn: (link: Element) => boolean): void {
    const { figure } = this;
    const { clock, stage } = figure.player;
    const standing = { step: clock.step, steps: solution.story.steps, playing: clock.playing };
    const attributes = figure.authored ?? figure.host.attributes();
    const isUnedited = sameIn(FIGURE, solution.attributes, this.#unedited);
    const { cursor } = stage;
    const isGraph = !!solution.setup.problem.layout?.graph;
    const isUnder = (mark: Annotation) => !!cursor && covers(mark, cursor, isGraph);
    for (const [link, wish] of links) {
      const speaks = isInTurn(link);
      if (speaks && (isUnedited || suitsAnyBoard(wish)) && isGranted(wish, attributes, standing))
        link.setAttribute("aria-current", "true");
      else link.removeAttribute("aria-current");
      const marks = speaks && cursor && wish.point ? this.#marks(wish.point, solution) : [];
      link.toggleAttribute("data-pointed", marks.some(isUnder));
    }
  }
}
