// What the dialog knows and does. `dialog.ts` draws it.

import type { AttributeName, Attributes } from "../../attributes.js";
import { writeClipboard } from "../../clipboard.js";
import type { ImageFormat, KnightWave } from "../../element.js";
import { figureTag } from "../../export/tag.js";
import { importPart } from "../../parts.js";
import { NO_SIDES } from "../../scenes/registry.js";
import { layoutOf } from "../../story/page.js";
import { isGenerated } from "../../story/walls.js";
import { download } from "../download.js";
import { LONGEST_FRAGMENT, writeFragment } from "../link.js";
import type { Page } from "../page.js";
import { pick } from "../store/state.js";
import { Preview } from "./preview.js";
import {
  fencedBlock,
  frameWidth,
  htmlFile,
  iframeTag,
  linkedImage,
  STANDALONE,
  scriptTag,
} from "./snippets.js";
import { type ShareWords, shareWords } from "./words.js";

export type Way = keyof ShareWords["ways"];

/** Longer tags make editors, and this dialog, sluggish. */
const LONGEST_TAG = 200_000;
const COPIED_MS = 2000;

/** A block draws a board of up to this many squares, which is easier to edit than packed walls. */
const LARGEST_DRAWN = 2500;

const renderPart = () => importPart(() => import("../../render.js"));

const beside = (name: string): string => new URL(name, location.href).href;

const sizeOf = ({ size }: Blob): string =>
  size < 1e6 ? `${Math.ceil(size / 1000)} kB` : `${(size / 1e6).toFixed(1)} MB`;

/** With no answer given, and at a step before the search's own shows. */
function asQuestion({ work, ...state }: Attributes, moves = 0): Attributes {
  const solved = state.predict === "meeting" && Number(state.step) >= moves;
  const side = work?.split(" ").find((term) => term.startsWith("ask:"));
  const { walls, ...rest } = state;
  return { ...rest, ...(solved && { step: "0" }), work: side, walls };
}

/** A figure's board as text, where that is small and says all that its attributes do. */
function drawn(figure: KnightWave): string {
  const { width, height } = layoutOf(figure.state);
  const { walls, mud, from = "", to = "", fire = "" } = figure.state;
  // A drawing lists squares from the top, and their order decides a queue's.
  if (
    !walls ||
    mud ||
    isGenerated(walls) ||
    width * height > LARGEST_DRAWN ||
    `${from}${to}${fire}`.includes(";")
  )
    return "";
  try {
    return figure.writeBoard();
  } catch {
    // Two pieces share a square.
    return "";
  }
}

/** An author's last choices, and the page's state that they were made for. */
let kept: { staged: Attributes; state: Attributes } | undefined;

/** They last while the board does, but for one that has since been set on the page itself. */
function keptFor(now: Attributes): Attributes {
  const { staged = {}, state = {} } = kept ?? {};
  const isSame = (name: AttributeName) => state[name] === now[name];
  const names = Object.keys(staged) as AttributeName[];
  return isSame("scene") && isSame("board") && isSame("axes")
    ? pick(staged, names.filter(isSame))
    : {};
}

export class Sharing {
  readonly words: ShareWords;
  way: Way = "link";
  /** An exercise opens as a question or with its answers, and any other figure at rest or in play. */
  opening: keyof ShareWords["openings"] | keyof ShareWords["questions"];
  /** Whether a tag holds a picture, and whether the author's choices are in view. */
  pictured = false;
  unfolded = false;
  /** Whether the preview has refused one of those choices. */
  refused = false;
  readonly preview = new Preview((state) => this.#follow(state));
  source: keyof ShareWords["sources"] = "here";
  /** Until the preview has been measured, a height that suits most boards. */
  frameHeight = 600;
  /** From 0 to 1 while a GIF is being drawn. */
  progress: number | undefined;
  copied = false;
  status: { text: string; failed?: boolean } | undefined;
  readonly #state: Attributes;
  #previewed: Attributes;
  #staged: Attributes;
  /** What the preview has made of all that: its board as text, and a picture for its tag. */
  #grid = "";
  #picture = "";
  /** Counts the changes, so that only the latest one's work is used. */
  #version = 0;
  #pictures: Partial<Record<ImageFormat, string>> = {};
  #moving: "gif" | "svg" = "gif";
  #script = STANDALONE;
  #gif: AbortController | undefined;
  #closed = false;

  constructor(
    readonly page: Page,
    readonly draw: () => void,
  ) {
    this.words = shareWords[page.language];
    this.#state = this.#previewed = page.state;
    this.opening = this.#state.predict ? "question" : "step";
    this.#staged = keptFor(this.#state);
    this.unfolded = this.#customised;
  }

  async start(): Promise<void> {
    // The module is the smaller download, but another origin may load it only with permission.
    if (location.protocol !== "file:") {
      fetch(beside("element.js"), { method: "HEAD" }).then(
        ({ headers }) => {
          if (headers.get("access-control-allow-origin") === "*") this.#script = "element.js";
          this.draw();
        },
        () => {},
      );
    }
    if (this.#customised) return this.#changed();
    await this.#attempt(async () => this.#keep("png", await this.page.figure.exportImage("png")));
  }

  close(): void {
    this.#closed = true;
    this.cancel();
    this.#dropPictures();
  }

  choose(choices: Partial<Pick<Sharing, "way" | "opening" | "source" | "pictured">>): void {
    Object.assign(this, choices);
    this.#changed();
  }

  stage(changes: Attributes): void {
    this.#staged = { ...this.#staged, ...changes };
    kept = { staged: this.#staged, state: this.#state };
    this.preview.stage(changes);
    this.cancel();
    this.#dropPictures();
    this.#changed();
  }

  /** What is done in the live preview goes into the snippets that it stands for. */
  #follow(previewed: Attributes): void {
    const playing = this.opening === "play" || this.opening === "loop";
    const step = playing || previewed.strip ? this.#previewed.step : previewed.step;
    // The author's choices stay as they were typed.
    const own = pick(this.#state, Object.keys(this.#staged) as AttributeName[]);
    const next = { ...previewed, ...own, step };
    if (JSON.stringify(next) === JSON.stringify(this.#previewed)) return;
    this.#previewed = next;
    this.#changed();
  }

  #changed(): void {
    Object.assign(this, { copied: false, status: undefined });
    if (this.previewing)
      this.preview.show(
        this.way === "image" ? this.#pictured : this.attributes,
        this.way === "image" ? "image" : this.opening,
      );
    this.draw();
    if (this.previewing) this.#attempt(() => this.#derive(++this.#version));
  }

  /** Works out all that needs the figure. A preview that fails says why itself. */
  async #derive(version: number): Promise<void> {
    const { figure } = this.preview;
    const isLatest = () => version === this.#version && !this.#closed;
    const refused = await figure.ready.then(
      () => false,
      () => true,
    );
    if (!isLatest()) return;
    this.refused = refused;
    if (refused) return;
    if (this.way === "iframe") this.frameHeight = await this.preview.frameHeight();
    else if (this.way === "markdown") this.#grid = drawn(figure);
    else if (this.way === "tag" && this.pictured) {
      this.#picture = "";
      const tag = await (await renderPart()).renderTag({
        ...this.attributes,
        lang: this.page.language,
      });
      if (isLatest()) this.#picture = /<svg.*<\/svg>/.exec(tag)?.[0] ?? "";
    } else if (this.way === "image" && !this.#pictures.png) {
      const image = await figure.exportImage("png");
      if (isLatest()) this.#keep("png", image);
    }
  }

  /** Whether the preview's figure is needed. An image needs it only for an author's choices. */
  get previewing(): boolean {
    const isLive = this.way === "tag" || this.way === "markdown" || this.way === "iframe";
    return this.#customised || (isLive && this.#text !== undefined);
  }

  get #customised(): boolean {
    return Object.keys(this.#staged).length > 0;
  }

  /** Whether that figure is in view. For an image it only is to say what it refuses. */
  get live(): boolean {
    return this.previewing && (this.way !== "image" || this.refused);
  }

  /** The animation belongs to the image tab. The others stand for this step. */
  get still(): string | undefined {
    return (this.way === "image" && this.#pictures[this.#moving]) || this.#pictures.png;
  }

  get #subject(): KnightWave {
    return this.previewing ? this.preview.figure : this.page.figure;
  }

  /** An image is of the page as it stands. */
  get #pictured(): Attributes {
    return { ...this.#state, ...this.#staged };
  }

  get attributes(): Attributes {
    const { walls, ...state } = {
      ...(this.way === "link" && !this.#customised ? this.#state : this.#previewed),
      ...this.#staged,
    };
    if (this.opening === "step" || this.opening === "answers" || state.strip)
      return { ...state, walls };
    if (this.opening === "question")
      return asQuestion({ ...state, walls }, this.page.figure.outcome?.moves);
    const { step, ...rest } = state;
    return { ...rest, autoplay: "", loop: this.opening === "loop" ? "" : undefined, walls };
  }

  /** The text to copy, or undefined if a choice was refused or the board is too large for it. */
  get snippet(): string | undefined {
    return this.refused && this.previewing ? undefined : this.#text;
  }

  get #text(): string | undefined {
    const { attributes, words, way } = this;
    if (way === "tag" || way === "markdown") {
      if (figureTag(attributes).length > LONGEST_TAG) return undefined;
      const source = this.source === "own" ? STANDALONE : beside(this.#script);
      if (way === "tag")
        return `${scriptTag(source)}\n${figureTag(attributes, this.pictured ? this.#picture : "")}`;
      const inGrid = this.#grid && { ...NO_SIDES, board: undefined, walls: undefined };
      return fencedBlock({ ...attributes, ...inGrid }, this.#grid);
    }
    // A frame cannot see its host's language.
    const pinned = way === "iframe" ? { lang: this.page.language } : {};
    const { walls, ...rest } = way === "image" ? this.#pictured : attributes;
    const fragment = writeFragment({ ...rest, ...pinned, walls });
    if (fragment.length > LONGEST_FRAGMENT) return undefined;
    if (way === "iframe")
      return iframeTag(
        beside(`embed.html#${fragment}`),
        words.alt,
        frameWidth(this.page.state),
        this.frameHeight,
      );
    const link = `${location.href.replace(/[?#].*/, "")}#${fragment}`;
    const file = this.#name(attributes.strip ? "png" : this.#moving);
    return way === "image" ? linkedImage(words.alt, file, link) : link;
  }

  async copy(area: HTMLTextAreaElement): Promise<void> {
    this.copied = await writeClipboard(area.value);
    // Plain http has no clipboard interface, so the text is made ready for Ctrl+C.
    if (!this.copied) area.select();
    this.status = this.copied ? undefined : { text: this.words.copyByHand, failed: true };
    this.draw();
    setTimeout(() => {
      this.copied = false;
      this.draw();
    }, COPIED_MS);
  }

  savePng(): Promise<void> {
    return this.#attempt(async () =>
      this.#save(this.#name("png"), await this.#subject.exportImage("png")),
    );
  }

  saveSvg(moving: boolean): Promise<void> {
    return this.#attempt(async () => {
      const { renderSvg } = await renderPart();
      const playing = moving ? { step: undefined, autoplay: "", loop: "" } : {};
      const text = await renderSvg({ ...this.#pictured, ...playing, lang: this.page.language });
      const image = new Blob([text], { type: "image/svg+xml" });
      if (moving) {
        this.#keep("svg", image);
        this.#moving = "svg";
      }
      this.#save(this.#name("svg", moving ? "" : "-step"), image);
    });
  }

  saveGif(): Promise<void> {
    this.#gif = new AbortController();
    const { signal } = this.#gif;
    const onProgress = (share: number) => {
      this.progress = share;
      this.draw();
    };
    this.status = undefined;
    onProgress(0);
    return this.#attempt(async () => {
      try {
        const gif = await this.#subject.exportImage("gif", { signal, onProgress });
        this.#keep("gif", gif);
        this.#moving = "gif";
        this.#save(this.#name("gif"), gif);
      } catch (error) {
        if (!signal.aborted) throw error;
        this.status = { text: this.words.cancelled };
      } finally {
        this.progress = undefined;
      }
    });
  }

  cancel(): void {
    this.#gif?.abort();
  }

  saveScript(): Promise<void> {
    return this.#attempt(async () => {
      const { standalone } = await importPart(() => import("./script.js"));
      this.source = "own";
      this.#save(STANDALONE, new Blob([standalone], { type: "text/javascript" }));
    });
  }

  saveFile(): Promise<void> {
    return this.#attempt(async () => {
      const { standalone } = await importPart(() => import("./script.js"));
      const { lang } = document.documentElement;
      const text = htmlFile(figureTag(this.attributes), standalone, this.words.alt, lang);
      this.#save(this.#name("html"), new Blob([text], { type: "text/html" }));
    });
  }

  #name(extension: string, suffix = ""): string {
    return `knightwave-${this.#state.scene}${suffix}.${extension}`;
  }

  #keep(format: ImageFormat, image: Blob): void {
    if (!this.#closed) this.#pictures[format] ??= URL.createObjectURL(image);
  }

  #dropPictures(): void {
    for (const address of Object.values(this.#pictures)) URL.revokeObjectURL(address);
    this.#pictures = {};
  }

  #save(name: string, content: Blob): void {
    download(name, content);
    this.status = { text: this.words.saved(name, sizeOf(content)) };
  }

  async #attempt(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.status = { text: this.words.failed((error as Error).message), failed: true };
    }
    this.draw();
  }
}
