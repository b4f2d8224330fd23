// The texts that carry a figure elsewhere.

import { escaped } from "../../render/svg/markup.js";
import type { Attributes } from "../../settings/schema.js";

export const STANDALONE = "knightwave.standalone.js";

/** The frame's height must suit a phone, where panels go under the board. So they do here too. */
export const frameWidth = ({ panels, predict, view, board }: Attributes): number =>
  panels || predict === "square" || view === "tree" || !board ? 600 : 720;

export const scriptTag = (source: string): string =>
  `<script ${source.endsWith(STANDALONE) ? "defer" : 'type="module"'} src="${escaped(source)}"></script>`;

/** The size is in attributes too, for hosts that strip styles. */
export const iframeTag = (source: string, title: string, width: number, height: number): string =>
  `<iframe src="${escaped(source)}" title="${escaped(title)}" width="${width}" height="${height}" ` +
  `style="max-width: 100%; border: 0; border-radius: 8px" loading="lazy" allow="fullscreen; clipboard-write"></iframe>`;

export const linkedImage = (alt: string, image: string, link: string): string =>
  `[![${alt}](${image})](${link.replaceAll("(", "%28").replaceAll(")", "%29")})`;

export function htmlFile(tag: string, script: string, title: string, language: string): string {
  // Either sequence would confuse the HTML parser, and both occur only in strings and patterns.
  const inline = script.replace(/<(?=!--|\/script)/gi, "\\x3C");
  return `<!doctype html>
<html lang="${escaped(language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
<style>
  :root { color-scheme: light dark; color: #1d2230; background: #faf9f6; }
  @media screen and (prefers-color-scheme: dark) { :root { color: #e9ebf1; background: #12151d; } }
  body { max-width: 64rem; margin: 0 auto; padding: 4vh 1rem; font-family: Inter, system-ui, sans-serif; }
</style>
<main>
${tag}
</main>
<script>${inline}</script>
</html>
`;
}

/** Whether an address makes sense only on this machine or its network. */
export function isLocal({ protocol, hostname }: Pick<URL, "protocol" | "hostname">): boolean {
  if (!/^https?:$/.test(protocol)) return true;
  if (hostname.startsWith("[")) return /^\[(::1?\]|f[cd]..:|fe[89ab].:)/.test(hostname);
  if (/^[\d.]+$/.test(hostname))
    return /^(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\./.test(hostname);
  return /^[^.]*$|\.(localhost|local|lan|internal|test|home\.arpa)$/.test(hostname);
}
