// Asks which way an ambiguous grid is meant, with a picture of each.

import type { Answer } from "../../generated/engine.js";
import { html, live, nothing, type TemplateResult } from "../../lit/index.js";
import { writeAttributes } from "../../settings/element.js";
import { PROBLEM } from "../../settings/schema.js";
import type { PageWords } from "../../words/en/site.js";
import { translatable } from "../../words/markup.js";
import type { GridAnswers, PastedGrid } from "../document/document.js";
import { type Asked, follow } from "./answers.js";
import { readingOf } from "./reading.js";

/** A larger board shows nothing at this size, and each picture costs a search. */
const LARGEST_PICTURED = 10_000;

const pictures = new WeakMap<Answer, Element>();

function pictureOf(answer: Answer, pasted: PastedGrid): Element | typeof nothing {
  const { choice } = follow(answer.preview, pasted.answers);
  if (choice.drawing.width * choice.drawing.height > LARGEST_PICTURED) return nothing;
  const { attributes } = readingOf(choice, pasted);
  if (!attributes) return nothing;
  const figure = pictures.get(answer) ?? stillFigure();
  pictures.set(answer, figure);
  writeAttributes(figure, attributes, PROBLEM);
  return figure;
}

function stillFigure(): Element {
  const figure = document.createElement("knight-wave");
  const still = {
    step: "0",
    hide: "all",
    numbers: "none",
    tool: "none",
    inert: "",
    "aria-hidden": "true",
  };
  for (const [name, value] of Object.entries(still)) figure.setAttribute(name, value);
  return figure;
}

export function questionField(
  { question, answers, chosen }: Asked,
  pasted: PastedGrid,
  words: PageWords["grid"],
  choose: (answer: GridAnswers) => void,
): TemplateResult {
  const { code } = question.values;
  const options = answers.map(
    (answer, index) =>
      html`<label class=${answer === chosen ? "chosen" : ""}>
        <input type="radio" name=${code} .checked=${live(answer === chosen)}
          @change=${() => choose({ [code]: { index, label: answer.label.message } })}>
        <span>${translatable(words.note(answer.label))}</span>
        ${pictureOf(answer, pasted)}
      </label>`,
  );
  return html`<fieldset class="question">
    <legend>${translatable(words.ask(question))}</legend>
    ${options}
  </fieldset>`;
}
