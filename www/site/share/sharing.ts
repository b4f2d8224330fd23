// What the dialog knows and does. `dialog.ts` draws it.

import type { Attributes } from "../../attributes.js";
import type { ImageFormat } from "../../element.js";
import { importPart } from "../../parts.js";
import { LONGEST_FRAGMENT, writeFragment } from "../link.js";
import type { Page } from "../page.js";
import {
  figureTag,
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

export class Sharing {
  readonly words: ShareWords;
  way: Way = "link";
  /** An exercise opens as a question or with its answers, and any other figure at rest or in play. */
  opening: keyof ShareWords["openings"] | keyof ShareWords["questions"];
  /** A frame cannot see its host's theme, only its reader's. */
  theme: keyof ShareWords["themes"] = "auto";
  source: keyof ShareWords["sources"] = "here";
  /** Until the preview has been measured, a height that suits most boards. */
  frameHeight = 600;
  /** From 0 to 1 while a GIF is being drawn. */
  progress: number | undefined;
  copied = false;
  status: { text: string; failed?: boolean } | undefined;
  readonly #state: Attributes;
  #previewed: Attributes;
  readonly #pictures: Partial<Record<ImageFormat, string>> = {};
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
    await this.#attempt(async () =>
      this.#preview("png", await this.page.figure.exportImage("png")),
    );
  }

  close(): void {
    this.#closed = true;
    this.cancel();
    for (const address of Object.values(this.#pictures)) URL.revokeObjectURL(address);
  }

  choose(choices: Partial<Pick<Sharing, "way" | "opening" | "source" | "theme">>): void {
    Object.assign(this, choices, { copied: false, status: undefined });
    this.draw();
  }

  /** What is done in the live preview goes into the snippets that it stands for. */
  follow(previewed: Attributes): void {
    const playing = this.opening === "play" || this.opening === "loop";
    this.#previewed = playing ? { ...previewed, step: this.#previewed.step } : previewed;
    this.draw();
  }

  get live(): boolean {
    return this.way === "tag" || this.way === "iframe";
  }

  /** The animation belongs to the image tab. The others stand for this step. */
  get still(): string | undefined {
    return (this.way === "image" && this.#pictures.gif) || this.#pictures.png;
  }

  get attributes(): Attributes {
    const state = this.live ? this.#previewed : this.#state;
    if (this.opening === "step" || this.opening === "answers") return state;
    if (this.opening === "question") return asQuestion(state, this.page.figure.outcome?.moves);
    const { step, walls, ...rest } = state;
    return { ...rest, autoplay: "", loop: this.opening === "loop" ? "" : undefined, walls };
  }

  /** The text to copy, or undefined if the board is too large for it. */
  get snippet(): string | undefined {
    const { attributes, words, way } = this;
    if (way === "tag") {
      const tag = figureTag(attributes);
      const source = this.source === "own" ? STANDALONE : beside(this.#script);
      return tag.length > LONGEST_TAG ? undefined : `${scriptTag(source)}\n${tag}`;
    }
    const theme = this.theme === "auto" ? undefined : this.theme;
    const pinned = way === "iframe" ? { theme, lang: this.page.language } : {};
    const { walls, ...rest } = way === "image" ? this.#state : attributes;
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
    return way === "image" ? linkedImage(words.alt, this.#name("gif"), link) : link;
  }

  async copy(area: HTMLTextAreaElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(area.value);
      this.copied = true;
    } catch {
      // Plain http has no clipboard interface, but the old command still works there.
      area.select();
      this.copied = document.execCommand("copy");
    }
    this.status = this.copied ? undefined : { text: this.words.copyByHand, failed: true };
    this.draw();
    setTimeout(() => {
      this.copied = false;
      this.draw();
    }, COPIED_MS);
  }

  savePng(): Promise<void> {
    return this.#attempt(async () =>
      this.#save(this.#name("png"), await this.page.figure.exportImage("png")),
    );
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
        const gif = await this.page.figure.exportImage("gif", { signal, onProgress });
        this.#preview("gif", gif);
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

  #name(extension: string): string {
    return `knightwave-${this.#state.scene}.${extension}`;
  }

  #preview(format: ImageFormat, image: Blob): void {
    if (!this.#closed) this.#pictures[format] ??= URL.createObjectURL(image);
  }

  #save(download: string, content: Blob): void {
    const href = URL.createObjectURL(content);
    Object.assign(document.createElement("a"), { href, download }).click();
    // The browser may first ask where to save it.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    this.status = { text: this.words.saved(download, sizeOf(content)) };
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
