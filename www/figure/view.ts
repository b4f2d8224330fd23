// Puts a figure's state on screen, at most once a frame, and only while it can be seen.

import { render } from "lit-html";
import { isLight } from "../draw/colour.js";
import { clamp } from "../draw/viewport.js";
import type { Inspection } from "../scenes/scene.js";
import { sheetOf } from "../sheets.js";
import { en, type Words } from "../words/en.js";
import { squareName } from "../words/names.js";
import { type Language, type Phrase, plain } from "../words/phrase.js";
import controlStyles from "./controls.css";
import { expectedSize } from "./host.js";
import layoutStyles from "./layout.css";
import type { Stage } from "./stage.js";
import { type Display, template } from "./template.js";
import themeStyles from "./theme.css";
import { readTheme, resolveColour } from "./theme.js";

/** Longer routes are drawn, but not spelled out. */
const LONGEST_NAMED_ROUTE = 16;
/** Boards with smaller squares than this get zoom buttons. */
const COMFORTABLE_CELL = 14;

const STYLES = themeStyles + layoutStyles + controlStyles;

export class View {
  readonly root: ShadowRoot;
  words: Words = en;
  language: Language = "en";
  error: string | undefined;
  progress: number | undefined;
  /** The board's shape, as far as it is known before the board is read. */
  expected = expectedSize();
  /** A fixed theme, or undefined to follow the host's text colour. */
  theme: "light" | "dark" | undefined;
  #dark = false;
  #announcement = "";
  #cursorHint: string | undefined;

  constructor(
    host: HTMLElement,
    readonly stage: Stage,
    readonly actions: Display["actions"],
  ) {
    this.root = host.attachShadow({ mode: "open" });
    stage.canvas.tabIndex = 0;
    stage.canvas.setAttribute("role", "application");
  }

  announce(text: string): void {
    this.#announcement = text;
  }

  /** Announces the cursor's square as soon as its facts are known. */
  announceCursor(hint = ""): void {
    this.#cursorHint = hint;
  }

  /** Renders the words and controls, and the board too if `painting`. Says whether more is to come. */
  update(painting: boolean): boolean {
    const { stage, root } = this;
    const { canvas, scene, clock } = stage;
    const sheet = sheetOf(STYLES);
    const sheets = scene?.styles ? [sheet, scene.styles] : [sheet];
    if (root.adoptedStyleSheets.at(-1) !== sheets.at(-1)) root.adoptedStyleSheets = sheets;

    const inspection = stage.inspection();
    const note = this.#note(inspection);
    if (inspection && this.#cursorHint !== undefined) {
      this.announce(`${this.#cursorHint} ${note.map(plain).join(". ")}`.trim());
      this.#cursorHint = undefined;
    }
    this.#render(note);
    if (!stage.theme) {
      this.#dark = this.theme ? this.theme === "dark" : isLight(resolveColour(this.#find(".host")));
      this.#render(note);
      stage.theme = readTheme(this.#find(".probes"));
      this.#render(note);
    }

    const range = this.#find("[type=range]") as HTMLInputElement;
    range.value = String(clock.step);
    range.style.setProperty("--played", String(clock.step / (scene?.steps || 1)));
    range.style.setProperty(
      "--answer",
      String(scene?.outcome.meeting && scene.answer ? scene.answer / scene.steps : -1),
    );
    canvas.hidden = !scene;
    canvas.ariaLabel = `${this.words.controls.board}. ${this.words.controls.keys}`;
    if (painting) stage.draw(inspection);
    return !!stage.cursor && !!scene && !stage.carried && !inspection;
  }

  #find(selector: string): HTMLElement {
    return this.root.querySelector(selector) as HTMLElement;
  }

  #render(note: Phrase[]): void {
    const { stage, words, language, error, progress, actions, theme } = this;
    const { canvas, clock, scene } = stage;
    const [view] = stage.views();
    const dark = theme ? theme === "dark" : this.#dark;
    const classes = [
      dark && "dark",
      theme && "backed",
      error && !scene && "refused",
      !this.root.host.firstElementChild && "empty",
    ];
    const zoomable = !!view && (!view.board || view.zoomed || view.scale < COMFORTABLE_CELL);
    const announcement = this.#announcement;
    const display = {
      canvas,
      clock,
      scene,
      words,
      language,
      note,
      error,
      progress,
      announcement,
      zoomable,
      actions,
    };
    render(template({ ...display, classes: classes.filter(Boolean).join(" ") }), this.root);

    // Through the CSSOM, because a content security policy may forbid style attributes.
    const { style } = this.#find(".figure");
    const { width, height } = scene ? (scene.board ?? { width: 20, height: 14 }) : this.expected;
    const counters = scene ? [scene.counter(scene.answer), scene.counter(scene.steps)] : [""];
    style.setProperty("--ratio", String(clamp(width / height, 0.5, 8)));
    style.setProperty("--rows", String(height));
    style.setProperty("--panes", String(scene?.panes.length ?? 1));
    style.setProperty("--counter", `${Math.max(12, ...counters.map(({ length }) => length))}ch`);
  }

  #note(inspection: Inspection | undefined): Phrase[] {
    const { cursor, scene, canvas, selected } = this.stage;
    const { controls } = this.words;
    if (selected !== undefined && !cursor) return [controls.carrying];
    if (!cursor)
      return canvas.matches(":focus-visible") && !document.fullscreenElement ? [controls.keys] : [];
    const name = squareName(cursor, scene?.board);
    if (selected !== undefined) return [`${name} · ${controls.carrying}`];
    const routes = (inspection?.routes ?? []).flatMap((route, side) => {
      if (route.length < 2 || route.length > LONGEST_NAMED_ROUTE) return [];
      const names = Array.from({ length: route.length }, (_, move) =>
        squareName(route.at(move), scene?.board),
      );
      return [`{${side} ${names.shift()}} ${names.join(" ")}`];
    });
    return [[name, ...(inspection?.facts ?? [])].join(" · "), routes.join(" · ")].filter(Boolean);
  }
}
