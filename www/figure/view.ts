// Puts a figure's state into its shadow DOM and onto its canvas.

import { render } from "../lit/index.js";
import { isLight } from "../picture/colour.js";
import { GRAPH_SHAPE, hasNodes, shapeOf } from "../picture/picture.js";
import { stripHeight } from "../picture/strip.js";
import { clamp } from "../picture/viewport.js";
import { Surface } from "../render/canvas.js";
import { sheetOf } from "../sheets.js";
import type { Frame, Progress } from "../story/frame.js";
import type { Story } from "../story/story.js";
import { type Phrase, plain } from "../words/phrase.js";
import { fit, tendScrollers, unfit } from "./fit.js";
import { noteOn } from "./note.js";
import type { Player } from "./player.js";
import { STYLES } from "./styles/index.js";
import { windowOf } from "./surroundings.js";
import { template } from "./template.js";
import { colourOfProbe, readTheme } from "./theme.js";

/** Boards with smaller squares than this get zoom buttons. */
const COMFORTABLE_CELL = 14;
const COMFORTABLE_NODE = 24;
/** iOS refuses a larger canvas. */
const MAX_CANVAS_SIDE = 4096;

/** In characters. */
const NARROWEST_COUNTER = 12;
const counterWidths = new WeakMap<Story, number>();

/** Room for the story's longest counter, so that the slider keeps its length. */
function counterWidth(story: Story): number {
  const lengthAt = (step: number) => story.frame(step, 1).counter.length;
  const ends = [story.found ?? story.answer, story.answer, story.steps];
  const width =
    counterWidths.get(story) ?? Math.max(NARROWEST_COUNTER, ...[...new Set(ends)].map(lengthAt));
  counterWidths.set(story, width);
  return width;
}

/** `lag` is how far short of its step a hand holds it. */
export function placeThumb(range: HTMLInputElement, progress: Progress | undefined, lag = 0): void {
  const { of = 0, walking = false } = progress ?? {};
  const at = (progress?.at ?? 0) - lag;
  // The maximum goes first, since it clamps the value.
  range.max = String(of);
  range.value = String(at);
  range.style.setProperty("--played", String(at / (of || 1)));
  range.toggleAttribute("data-walking", walking);
}

/** What the style sheet needs to know of a frame. */
function classesOf(frame: Frame): unknown[] {
  const { panels, prompt, findings, board } = frame;
  return [
    panels.some(({ kind }) => kind !== "queue") && "with-aside",
    panels.some((panel) => panel.kind === "code" && panel.dialect !== "pseudo") && "real-code",
    board && (panels.length || prompt || findings) && "taught",
    hasNodes(frame) && "with-nodes",
  ];
}

export class View {
  readonly canvas = document.createElement("canvas");
  readonly root: ShadowRoot;
  readonly #surface = new Surface(this.canvas);
  #dark: boolean | undefined;
  /** The step and the panels for which the parts were last scrolled. */
  #scrolledFor: string | undefined;

  constructor(
    readonly element: HTMLElement,
    readonly player: Player,
    readonly movesNodes: () => boolean,
  ) {
    this.root = element.attachShadow({ mode: "open" });
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute("role", "application");
  }

  async present(): Promise<void> {
    await this.element.requestFullscreen();
    this.canvas.focus();
  }

  dropPixels(): void {
    this.canvas.width = this.canvas.height = 0;
  }

  /** Chooses light or dark, which takes no search. */
  recolour(): void {
    const {
      status: { theme },
      printing,
    } = this.player;
    // A reader's forced colours overrule the author's theme.
    const forced = matchMedia("(forced-colors: active)").matches;
    const dark = theme && !forced ? theme === "dark" : isLight(colourOfProbe(this.#find(".host")));
    this.#dark = dark && !printing;
    this.#find(".figure").classList.toggle("dark", this.#dark);
  }

  /** Renders the words and controls, and the board too if `painting`. Says whether more is to come. */
  update(painting: boolean): boolean {
    const { canvas, root } = this;
    const { stage, status } = this.player;
    const { story } = stage;
    const { controls, joined } = this.player.words;
    const owner = this.element.ownerDocument;
    const sheet = sheetOf(STYLES, owner);
    if (root.adoptedStyleSheets[0] !== sheet) root.adoptedStyleSheets = [sheet];

    const inspection = stage.inspection();
    const note = noteOn(stage, inspection, status.words);
    if (inspection && status.cursorHint !== undefined) {
      status.announcement = `${status.cursorHint} ${note.map(plain).join(". ")}`.trim();
      status.cursorHint = undefined;
    }
    if (!note.length && canvas.matches(":focus-visible") && !owner.fullscreenElement)
      note.push(joined([controls.keys, this.movesNodes() && controls.nudging]));
    this.#render(note);
    // Reading colours lays the page out, which a post's figures must not all do as they arrive.
    if (!stage.theme && (painting || story || status.error)) {
      if (painting) this.#fit();
      this.recolour();
      stage.theme = readTheme(this.#find(".probes"));
      this.#render(note);
    }

    const { held, blend } = this.player.clock;
    placeThumb(
      this.#find("[type=range]") as HTMLInputElement,
      stage.frame?.progress,
      held ? 1 - blend : 0,
    );
    canvas.hidden = !story;
    canvas.setAttribute("aria-label", `${controls.board}. ${controls.keys}`);
    if (painting) {
      this.#scroll();
      this.#paint();
    }
    return !!stage.cursor && !!story && !stage.carried && !inspection;
  }

  #fit(): void {
    const { visible, printing } = this.player;
    const refit = () => {
      const figure = this.#find(".figure");
      // Pages are counted before the figure hears of print styles, which may take its height away.
      if (printing && !matchMedia("print").matches) unfit(figure);
      else fit(this.element, figure);
      this.#scrolledFor = undefined;
    };
    // Out of sight this may run inside a resize observer, where no size must change.
    if (visible || printing) refit();
    else requestAnimationFrame(refit);
  }

  /** Once a step, so that a reader can scroll the code too. */
  #scroll(): void {
    const { step, stage } = this.player;
    const panels = stage.frame?.panels.map((panel) => panel.kind === "code" && panel.dialect);
    const showing = `${step} ${panels}`;
    if (showing === this.#scrolledFor) return;
    this.#scrolledFor = showing;
    tendScrollers(this.#find(".figure"));
  }

  #paint(): void {
    const { stage } = this.player;
    const picture = stage.picture();
    if (!picture) return;
    const { size } = picture;
    const largest = MAX_CANVAS_SIDE / Math.max(size.width, size.height);
    // A slide show enlarges its slides by a transform. The rounding ignores a fractional width.
    const scale = Math.round((100 * this.canvas.getBoundingClientRect().width) / size.width) / 100;
    const density = windowOf(this.element).devicePixelRatio * Math.max(scale || 1, 1);
    this.#surface.reset(size, Math.min(density, largest));
    this.#surface.draw(stage.shapes(picture, this.#surface));
  }

  #find(selector: string): HTMLElement {
    return this.root.querySelector(selector) as HTMLElement;
  }

  #render(note: Phrase[]): void {
    const { canvas, element, player } = this;
    const { story, frame } = player.stage;
    const { theme, error, expected } = player.status;
    const [view] = player.stage.views();
    const owner = element.ownerDocument;
    const toggleFullScreen = () =>
      element.matches(":fullscreen") ? owner.exitFullscreen() : this.present();
    const classes = [
      this.#dark === undefined && "colourless",
      theme && "backed",
      error && !story && "refused",
      !element.querySelector(":scope > :not([slot])") && "empty",
      element.getAttribute("strip")?.trim() && "stills",
      ...(frame ? classesOf(frame) : [expected === GRAPH_SHAPE && "with-nodes"]),
    ];
    const looks = {
      player,
      canvas,
      classes: classes.filter(Boolean).join(" "),
      note,
      caption: element.getAttribute("caption")?.trim(),
      zoomable:
        !!view &&
        (!view.board ||
          view.zoomed ||
          view.scale < (view.seatRadius ? COMFORTABLE_NODE : COMFORTABLE_CELL)),
      present: owner.fullscreenEnabled ? toggleFullScreen : undefined,
    };
    render(template(looks), this.root);

    // Through the CSSOM, because a content security policy may forbid style attributes.
    const { style, classList } = this.#find(".figure");
    classList.toggle("dark", !!this.#dark);
    const { width, height } = frame ? shapeOf(frame) : expected;

    style.setProperty("--ratio", String(clamp(width / height, 0.5, 8)));
    const stills = frame
      ? frame.stills && frame.panes.length
      : element.getAttribute("strip")?.match(/\d+/g)?.length;
    const tall = stills && stripHeight(stills, { width, height }, this.#find(".stage").clientWidth);
    style.setProperty("--stills", `${tall || 0}px`);
    style.setProperty("--rows", String(height));
    const tree = frame?.hasTree ? frame.panes[0]?.searched?.diagram.rows.length : 0;
    style.setProperty("--tree", String(tree ?? 0));
    style.setProperty("--panes", String(frame?.panes.length ?? 1));
    style.setProperty("--counter", `${story ? counterWidth(story) : NARROWEST_COUNTER}ch`);
  }
}
