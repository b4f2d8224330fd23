// The files that the Share dialog saves. Each waits until the figure is ready.

import type { ImageFormat } from "../../element.js";
import { figureTag } from "../../export/tag.js";
import { importPart } from "../../parts.js";
import { download } from "../download.js";
import { renderPart, type Sharing } from "./sharing.js";
import { htmlFile, STANDALONE } from "./snippets.js";

const scriptPart = () => importPart(() => import("./script.js"));

const sizeOf = ({ size }: Blob): string =>
  size < 1e6 ? `${Math.ceil(size / 1000)} kB` : `${(size / 1e6).toFixed(1)} MB`;

function save(sharing: Sharing, name: string, content: Blob): void {
  download(name, content);
  sharing.status = { text: sharing.words.saved(name, sizeOf(content)) };
}

function saveImage(sharing: Sharing, format: ImageFormat, image: Blob, suffix = ""): void {
  const name = sharing.fileName(format, suffix);
  sharing.keepImage(format, image);
  sharing.saved = { name, format };
  save(sharing, name, image);
}

const whenReady = (sharing: Sharing, action: () => Promise<void>) =>
  sharing.attempt(() => sharing.ready().then(action));

export const savePng = (sharing: Sharing): Promise<void> =>
  whenReady(sharing, async () => {
    saveImage(sharing, "png", await sharing.subject.exportImage("png"));
  });

export const saveSvg = (sharing: Sharing, moving: boolean): Promise<void> =>
  whenReady(sharing, async () => {
    const { renderSvg } = await renderPart();
    const playing = moving ? { step: undefined, autoplay: "", loop: "" } : {};
    // A page that follows the system's scheme gives an SVG that does so too.
    const { theme } = document.documentElement.dataset;
    const text = await renderSvg({
      theme,
      ...sharing.staged,
      ...playing,
      lang: sharing.page.words.language,
    });
    const image = new Blob([text], { type: "image/svg+xml" });
    saveImage(sharing, "svg", image, moving ? "" : "-step");
  });

export function saveGif(sharing: Sharing): Promise<void> {
  const gif = { progress: 0, stop: new AbortController() };
  const { signal } = gif.stop;
  const onProgress = (share: number) => {
    gif.progress = share;
    sharing.draw();
  };
  sharing.gif = gif;
  sharing.status = undefined;
  sharing.draw();
  return sharing.attempt(async () => {
    try {
      await sharing.ready();
      const image = await sharing.subject.exportImage("gif", { signal, onProgress });
      saveImage(sharing, "gif", image);
    } catch (error) {
      if (!signal.aborted) throw error;
      sharing.status = { text: sharing.words.cancelled };
    } finally {
      sharing.gif = undefined;
    }
  });
}

export const saveScript = (sharing: Sharing): Promise<void> =>
  sharing.attempt(async () => {
    const { standalone } = await scriptPart();
    sharing.choose({ source: "own" });
    save(sharing, STANDALONE, new Blob([standalone], { type: "text/javascript" }));
  });

export const saveFile = (sharing: Sharing): Promise<void> =>
  whenReady(sharing, async () => {
    const { standalone } = await scriptPart();
    const { lang } = document.documentElement;
    const text = htmlFile(figureTag(sharing.attributes), standalone, sharing.words.alt, lang);
    save(sharing, sharing.fileName("html"), new Blob([text], { type: "text/html" }));
  });
