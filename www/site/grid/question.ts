// Asks which way an ambiguous text is meant, with a picture of each.

import type { Answer } from "../../generated/engine.js";
import { html, live, nothing, type TemplateResult } from "../../lit/index.js";
import { writeAttributes } from "../../settings/element.js";
import { type Attributes, PROBLEM } from "../../settings/schema.js";
import type { PageWords } from "../../words/en/site.js";
import { translatable } from "../../words/markup.js";
import type { GridAnswers, PastedGrid } from "../document/document.js";
import { type Asked, follow } from "./answers.js";
import type { Kind } from "./graph.js";
import { readingOf } from "./reading.js";

/** A larger board shows nothing at this size, and each picture costs a search. */
const LARGEST_PICTURED = 10_000;

const pictures = new WeakMap<object, Element>();

/** `owner` keeps its picture from one drawing to the next. */
function pictureOf(owner: object, attributes: Attributes | undefined): Element | typeof nothing {
  if (!attributes) return nothing;
  const figure = pictures.get(owner) ?? stillFigure();
  pictures.set(owner, figure);
  writeAttributes(figure, attributes, PROBLEM);
  return figure;
}

function boardOf(answer: Answer, pasted: PastedGrid): Attributes | undefined {
  const { choice } = follow(answer.preview, pasted.answers);
  const { width, height } = choice.drawing;
  return width * height > LARGEST_PICTURED ? undefined : readingOf(choice, pasted).attributes;
}

interface Option {
  label: string;
  isChosen: boolean;
  picture: unknown;
  choose(): void;
}

function fieldOf(name: string, question: string, options: Option[]): TemplateResult {
  const radio = ({ label, isChosen, picture, choose }: Option) =>
    html`<label class=${isChosen ? "chosen" : ""}>
      <input type="radio" name=${name} .checked=${live(isChosen)} @change=${choose}>
      <span>${translatable(label)}</span>
      ${picture}
    </label>`;
  return html`<fieldset class="question">
    <legend>${translatable(question)}</legend>
    ${options.map(radio)}
  </fieldset>`;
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
  const options = answers.map((answer, index) => ({
    label: words.note(answer.label),
    isChosen: answer === chosen,
    picture: pictureOf(answer, boardOf(answer, pasted)),
    choose: () => choose({ [code]: { index, label: answer.label.message } }),
  }));
  return fieldOf(code, words.ask(question), options);
}

/** One reading of a text that may be a grid or a graph. */
export interface KindReading {
  kind: Kind;
  /** Its size, or why it cannot be shown. */
  remark: string;
  attributes: Attributes | undefined;
}

const OWNERS = { grid: {}, graph: {} };

export function kindField(
  readings: KindReading[],
  chosen: Kind | undefined,
  words: PageWords["grid"],
  choose: (kind: Kind) => void,
): TemplateResult {
  const options = readings.map(({ kind, remark, attributes }) => ({
    label: words.asKind[kind](remark),
    isChosen: kind === chosen,
    picture: pictureOf(OWNERS[kind], attributes),
    choose: () => choose(kind),
  }));
  return fieldOf("kind", words.whichKind, options);
}
