// One case as a figure, or why it cannot be drawn.

import { squareName } from "../../board/names.js";
import { MAX_SIDE } from "../../generated/limits.js";
import { html, type TemplateResult } from "../../lit/index.js";
import { writeAttributes } from "../../settings/element.js";
import { FIGURE, POSITION } from "../../settings/schema.js";
import type { CheckerWords } from "../../words/en/checker.js";
import { translatable } from "../../words/markup.js";
import { grouped } from "../../words/phrase.js";
import type { Answers } from "./answers.js";
import { FORMATS } from "./formats.js";

const told = (text: string) => html`<p role="status">${translatable(text)}</p>`;

export class CaseFigure {
  readonly #figure = document.createElement("knight-wave");
  #shown = "";

  render(answers: Answers, index: number, say: CheckerWords["judge"]): TemplateResult {
    const { line, answer, numbers } = answers.at(index);
    if (answer === undefined) return told(say.invalid(index + 1, line));
    const format = FORMATS[answers.format];
    const attributes = format.attributes(numbers);
    const sides = attributes.board?.split("x").map(Number) ?? [];
    if (sides.some((side) => side > MAX_SIDE))
      return told(say.tooLarge(index + 1, sides.map(grouped).join("×")));

    const name = JSON.stringify(attributes);
    if (name !== this.#shown) {
      this.#shown = name;
      // A piece that was dragged would no longer be the case's.
      const fixed = { ...attributes, tool: "none", autoplay: "" };
      writeAttributes(this.#figure, fixed, [...FIGURE, ...POSITION, "tool", "autoplay"]);
    }
    const [width = 0, height = 0] = sides;
    const origin = format.countsFromOne ? say.origin(squareName([0, 0], { width, height })) : "";
    return html`${told(say.caption(index + 1, line) + origin)}${this.#figure}`;
  }
}
