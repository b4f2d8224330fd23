// What the Share dialog knows. Every output is made from the page's document, and `dialog.ts` draws it.

import { writeClipboard } from "../../clipboard.js";
import type { ImageFormat, KnightWave } from "../../element.js";
import { figureTag } from "../../export/tag.js";
import { importPart } from "../../parts.js";
import { writeBlock } from "../../settings/block.js";
import { LONGEST_FRAGMENT, writeFragment } from "../../settings/link.js";
import { ROLES } from "../../settings/scenes.js";
import {
  type AttributeName,
  type Attributes,
  POSITION,
  pick,
  removing,
  type Settings,
  sameIn,
} from "../../settings/schema.js";
import { isGenerated } from "../../settings/walls.js";
import type { PageWords } from "../../words/en/site.js";
import type { ShareChoices } from "../document/document.js";
import { withWork } from "../document/editing.js";
import { withPosition } from "../document/position.js";
import { applyMarksText, keepMarksText } from "../marks-field.js";
import type { Page } from "../page.js";
import { sharedAttributes, stagedAttributes } from "./outputs.js";
import { Preview } from "./preview.js";
import { frameWidth, iframeTag, linkedImage, STANDALONE, scriptTag } from "./snippets.js";

export type Way = keyof PageWords["share"]["ways"];

/** Longer tags make editors, and this dialog, sluggish. */
const LONGEST_TAG = 200_000;
const COPIED_MS = 2000;
/** A block draws a board of up to this many squares, which is easier to edit than packed walls. */
const LARGEST_DRAWN = 2500;

export const renderPart = () => importPart(() => import("../../render.js"));
const beside = (name: string): string => new URL(name, location.href).href;

/** The page's board as text, where that is small and says all that its attributes do. */
function drawnBoard({ figure, settings }: Page): string {
  const { board, walls, mud } = settings;
  const isSmall = !!board && board.width * board.height <= LARGEST_DRAWN;
  // A drawing lists squares from the top, and their order decides a queue's.
  const hasCrowd = ROLES.some((name) => (settings[name]?.length ?? 0) > 1);
  if (!isSmall || !walls || mud || isGenerated(walls) || hasCrowd) return "";
  try {
    return figure.writeBoard();
  } catch {
    // Two pieces share a square.
    return "";
  }
}

export class Sharing {
  way: Way = "link";
  /** Whether the author's choices are in view. */
  unfolded: boolean;
  /** Whether the preview has refused one of them, and why the typed marks cannot be read. */
  refused = false;
  marksFault: string | undefined;
  /** Until the preview has been measured, a height that suits most boards. */
  frameHeight = 600;
  /** The GIF that is being drawn, with its progress from 0 to 1. */
  gif: { progress: number; stop: AbortController } | undefined;
  /** The image that was last saved, which the Markdown names and the preview shows. */
  saved: { name: string; format: ImageFormat } | undefined;
  copied = false;
  status: { text: string; failed?: boolean } | undefined;
  readonly preview = new Preview({
    edited: (changes) => this.#onPage(() => this.page.figure.edit(changes)),
    moved: (position) => this.#follow(position),
  });
  /** The picture inside the tag. */
  #tagPicture = "";
  #images: Partial<Record<ImageFormat, string>> = {};
  #script = STANDALONE;
  /** Counts the changes, so that only the latest one's work is used. */
  #version = 0;
  #pending: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(
    readonly page: Page,
    readonly draw: () => void,
  ) {
    this.unfolded = this.#isStaged || page.snapshot.typedMarks !== undefined;
  }

  get words(): PageWords["share"] {
    return this.page.words.share;
  }

  get choices(): ShareChoices {
    const { snapshot, session } = this.page;
    // What a link has asked of the page holds until the author chooses otherwise.
    const linked = pick({
      theme: session.theme,
      tool: session.tool === "none" ? "none" : undefined,
    });
    return { ...snapshot.sharing, attributes: { ...linked, ...snapshot.sharing?.attributes } };
  }

  /** What an image shows. */
  get staged(): Attributes {
    return stagedAttributes(this.page.state, this.choices);
  }

  /** What all the other outputs hold. */
  get attributes(): Attributes {
    return sharedAttributes(this.page.state, this.choices, this.page.figure.outcome?.moves);
  }

  start(): void {
    // The module is the smaller download, but another origin may load it only with permission.
    if (location.protocol !== "file:") {
      const check = ({ headers }: Response) => {
        if (headers.get("access-control-allow-origin") === "*") this.#script = "element.js";
        this.draw();
      };
      fetch(beside("element.js"), { method: "HEAD" }).then(check, () => {});
    }
    this.#applyMarks();
  }

  close(): void {
    this.#closed = true;
    this.#dropImages();
  }

  chooseWay(way: Way): void {
    this.way = way;
    this.#changed();
  }

  choose(choices: ShareChoices): void {
    const sharing = { ...this.choices, ...choices };
    this.page.update((document) => withWork(document, { sharing }));
    if (choices.attributes) this.#dropImages();
    this.#changed();
  }

  /** Sets attributes of the shared figure alone. */
  stage(changes: Attributes): void {
    this.choose({ attributes: { ...this.choices.attributes, ...changes } });
  }

  /** Edits the page's own figure. */
  edit(changes: Settings, typing?: AttributeName): void {
    this.#onPage(() => this.page.store.edit(changes, typing));
  }

  typeMarks(text: string): void {
    keepMarksText(this.page, text);
    this.#applyMarks();
  }

  #applyMarks(): void {
    this.#onPage(async () => {
      this.marksFault = undefined;
      await applyMarksText(this.page).catch((error) => {
        this.marksFault = this.page.messageOf(error);
      });
    });
  }

  /** The page follows the preview, but for what the preview was only opened with. */
  #follow(position: Attributes): void {
    const { attributes, choices, page } = this;
    const ignored: AttributeName[] = [];
    if (attributes.autoplay !== undefined || attributes.strip) ignored.push("step");
    if (attributes.predict && !choices.withAnswers) ignored.push("work");
    const moved = POSITION.filter(
      (name) => !ignored.includes(name) && !sameIn([name], position, attributes),
    );
    if (!moved.length) return;
    const changes = { ...removing(moved), ...pick(position, moved) };
    this.#onPage(() =>
      page.store.go((document) => withPosition(document, { ...page.state, ...changes })),
    );
  }

  /** Changes the page's document, after the changes before it, and then all that is made from it. */
  #onPage(change: () => Promise<unknown>): void {
    this.#pending = this.#pending.then(() =>
      this.attempt(async () => {
        await change();
        this.page.listener.changed();
        this.#dropImages();
        this.#changed();
      }),
    );
  }

  #changed(): void {
    const { way, choices } = this;
    this.copied = false;
    this.status = undefined;
    const isImage = way === "image";
    const opening = isImage ? "image" : `${choices.opening} ${choices.withAnswers}`;
    if (this.previewing) this.preview.show(isImage ? this.staged : this.attributes, opening);
    else this.refused = false;
    this.draw();
    this.attempt(() => this.#derive(++this.#version));
  }

  /** Works out all that needs a figure. A preview that fails says why itself. */
  async #derive(version: number): Promise<void> {
    const isLatest = () => version === this.#version && !this.#closed;
    const refused = await this.subject.ready.then(
      () => false,
      () => true,
    );
    if (!isLatest()) return;
    this.refused = refused;
    if (refused) return;
    if (this.way === "iframe" && this.previewing)
      this.frameHeight = await this.preview.frameHeight();
    if (this.way === "tag" && this.choices.pictured) {
      this.#tagPicture = "";
      const { renderTag } = await renderPart();
      const tag = await renderTag({ ...this.attributes, lang: this.page.words.language });
      if (isLatest()) this.#tagPicture = /<svg.*<\/svg>/.exec(tag)?.[0] ?? "";
    }
    if (!this.live && !this.#images.png) {
      const image = await this.subject.exportImage("png");
      if (isLatest()) this.keepImage("png", image);
    }
  }

  /** Waits until all changes are in the figures. It rejects while anything must be mended. */
  async ready(): Promise<void> {
    await this.#pending;
    const mend = () => Promise.reject(new Error(this.words.mend));
    await (this.marksFault ? mend() : this.subject.ready.catch(mend));
  }

  get #isStaged(): boolean {
    return Object.keys(this.choices.attributes ?? {}).length > 0;
  }

  /** Whether the preview's figure is needed. Without an author's choices, the page's serves an image. */
  get previewing(): boolean {
    const isLive = this.way === "tag" || this.way === "markdown" || this.way === "iframe";
    const asksAfresh = this.way !== "image" && this.attributes.work !== this.page.state.work;
    return this.#isStaged || asksAfresh || (isLive && this.#text !== undefined);
  }

  /** Whether that figure is in view. For an image it only is to say what it refuses. */
  get live(): boolean {
    return this.previewing && (this.way !== "image" || this.refused);
  }

  /** The figure that images are taken of. */
  get subject(): KnightWave {
    return this.previewing ? this.preview.figure : this.page.figure;
  }

  /** The address of the image in view. A saved one belongs to the image tab. */
  get image(): string | undefined {
    return (this.way === "image" && this.#images[this.saved?.format ?? "png"]) || this.#images.png;
  }

  get mustBeMended(): boolean {
    return this.refused || !!this.marksFault;
  }

  /** The text to copy, or undefined if something must be mended or the board is too large for it. */
  get snippet(): string | undefined {
    return this.mustBeMended ? undefined : this.#text;
  }

  get #text(): string | undefined {
    const { attributes, words, way, choices, page } = this;
    if (way === "tag" || way === "markdown") {
      if (figureTag(attributes).length > LONGEST_TAG) return undefined;
      const source = choices.source === "own" ? STANDALONE : beside(this.#script);
      if (way === "tag")
        return `${scriptTag(source)}\n${figureTag(attributes, choices.pictured ? this.#tagPicture : "")}`;
      const grid = drawnBoard(page);
      return writeBlock(
        grid ? { ...attributes, ...removing([...ROLES, "board", "walls"]) } : attributes,
        grid,
      );
    }

    // A frame cannot see its host's language.
    const lang = way === "iframe" ? page.words.language : undefined;
    const fragment = writeFragment(pick({ ...(way === "image" ? this.staged : attributes), lang }));
    if (fragment.length > LONGEST_FRAGMENT) return undefined;
    if (way === "iframe")
      return iframeTag(
        beside(`embed.html#${fragment}`),
        words.alt,
        frameWidth(attributes),
        this.frameHeight,
      );
    const link = `${location.href.replace(/[?#].*/, "")}#${fragment}`;
    const file = this.saved?.name ?? this.fileName(attributes.strip ? "png" : "gif");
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

  fileName(extension: string, suffix = ""): string {
    return `knightwave-${this.page.scene}${suffix}.${extension}`;
  }

  keepImage(format: ImageFormat, image: Blob): void {
    URL.revokeObjectURL(this.#images[format] ?? "");
    if (!this.#closed) this.#images[format] = URL.createObjectURL(image);
  }

  /** They are of a figure that is no more. */
  #dropImages(): void {
    this.gif?.stop.abort();
    for (const address of Object.values(this.#images)) URL.revokeObjectURL(address);
    this.#images = {};
    this.saved = undefined;
  }

  async attempt(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.status = { text: this.words.failed(this.page.messageOf(error)), failed: true };
    }
    this.draw();
  }
}
