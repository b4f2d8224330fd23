// Tells the element's page what came of an update: in its attributes, in the console, and for an event.

import type { Dropped } from "../settings/dropped.js";
import { type Attributes, FIGURE } from "../settings/schema.js";
import { en, type Words } from "../words/en/index.js";
import type { Backlog } from "./backlog.js";
import type { ChangeDetail } from "./events.js";
import type { Host } from "./host.js";
import type { Solution } from "./solution.js";

export class Reporter {
  /** While it sets attributes, which are then no news to the figure. */
  writing = false;
  /** Whether an edit has written out the grid, which the `board` attribute then rightly overrules. */
  gridIsWritten = false;
  authored: Attributes | undefined;
  /** The figure as it was last reported. A draft is not. */
  #reported: Attributes = {};

  constructor(readonly host: Host) {}

  report(
    { setup, attributes }: Solution,
    backlog: Backlog,
    more: Dropped[],
    words: Words,
  ): ChangeDetail {
    const dropped = [...setup.dropped, ...more].filter((each) => backlog.concerns(each));
    this.host.warn?.(dropped.map(({ why }) => why(en.settings)));
    const notes = dropped.map(({ why }) => why(words.settings));
    const before = this.#reported;
    this.#reported = attributes;
    if (!backlog.commits) return { notes };

    this.authored ??= { ...this.host.attributes() };
    this.writing = this.gridIsWritten = true;
    this.host.write(attributes);
    this.writing = false;
    const changed = FIGURE.filter((name) => before[name] !== attributes[name]);
    return { notes, edited: Object.fromEntries(changed.map((name) => [name, attributes[name]])) };
  }
}
