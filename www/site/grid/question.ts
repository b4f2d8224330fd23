// Asks which way an ambiguous grid is meant, with a picture of each.

import { PROBLEM, writeAttributes } from "../../attributes.js";
import type { Choice, Preview } from "../../generated/engine.js";
import { html, live, nothing, type TemplateResult } from "../../lit/index.js";
import { translatable } from "../../words/translatable.js";
import { readingOf } from "./reading.js";
import type { GridWords } from "./words.js";

/** A larger board shows nothing at this size, and each picture costs a search. */
const LARGEST_PICTURED = 10_000;

const pictures = new WeakMap<Choice, Element>();

function pictureOf(choice: Choice): Element | typeof nothing {
  const { width, height } = choice.drawing;
  if (width * height > LARGEST_PICTURED) return nothing;
  const known = pictures.get(choice);
  if (known) return known;
  const { attributes } = readingOf(choice);
  if (!attributes) return nothing;
  const figure = document.createElement("knight-wave");
  const still = { step: "0", hide: "all", numbers: "none", tool: "none" };
  writeAttributes(figure, { ...attributes, ...still }, [
    ...PROBLEM,
    "step",
    "hide",
    "numbers",
    "tool",
  ]);
  figure.inert = true;
  pictures.set(choice, figure);
  return figure;
}

export function questionField(
  { question, choices }: Preview,
  chosen: number,
  words: GridWords,
  choose: (place: number) => void,
): TemplateResult | typeof nothing {
  if (!question) return nothing;
  const answers = choices.map(
    (choice, place) =>
      html`<label class=${place === chosen ? "chosen" : ""}>
        <input type="radio" name="answer" .checked=${live(place === chosen)} @change=${() => choose(place)}>
        <span>${translatable(choice.label ? words.note(choice.label) : "")}</span>
        ${pictureOf(choice)}
      </label>`,
  );
  return html`<fieldset class="question">
    <legend>${translatable(words.ask(question))}</legend>
    ${answers}
  </fieldset>`;
}
