// Dresses a story with an author's marks, and cuts it into a strip. It loads on demand.

import type { Mark, Pane } from "../picture/marks.js";
import { sketches } from "../picture/sketch.js";
import type { Context, Source } from "../story/scene.js";
import type { Story } from "../story/story.js";
import { squareName } from "../words/names.js";
import { strip } from "./strip.js";
import { readTerms, writeTerms } from "./terms.js";
import { type AuthorWords, authorWords } from "./words.js";

/** It also spells out the setup's `marks`, in the setup's axes. */
function marked(story: Story, { setup }: Context, source: Source, say: AuthorWords): Story {
  // Marks that an edit leaves alone are still written in the old axes.
  const marksOn = "marks" in (source.changes ?? {}) ? undefined : source.editedOn;
  const { size, attributes } = setup;
  const layout = size && marksOn ? { ...size, axes: marksOn.axes } : size;
  const terms = readTerms(attributes.marks ?? "", layout, say, !!marksOn);
  attributes.marks = writeTerms(terms, size);
  const shownAt = (step: number) =>
    terms.filter(({ steps }) => step >= steps[0] && step <= steps[1]);
  const marksAt = (step: number): Mark[] =>
    terms.length ? [{ kind: "sketches", all: shownAt(step) }] : [];
  const panes = story.panes.map(
    (pane): Pane => ({
      ...pane,
      marks: (step, blend) => [...pane.marks(step, blend), ...marksAt(step)],
    }),
  );
  const described = (step: number) =>
    shownAt(step)
      .map(({ shape, squares, label }) =>
        say.described(say.shapes[shape](squares.map((square) => squareName(square, size))), label),
      )
      .concat(story.described?.(step) ?? [])
      .join(" ");
  return { ...story, panes, described, overlays: { ...story.overlays, sketches } };
}

export function dress(story: Story, context: Context, source: Source): Story {
  const say = authorWords[context.language];
  return strip(marked(story, context, source, say), context, say);
}
