// Writes shapes as a standalone SVG. It needs no browser.

import type { Size } from "../../board/squares.js";
import type { Shape } from "../../picture/shapes.js";
import { Elements, SVG_FONT } from "./elements.js";
import { Film, type Timing } from "./film.js";
import { attributes, escaped, numbers, OWN_ID, tag } from "./markup.js";
import { Schemes } from "./schemes.js";

export { SVG_FONT, svgDevice } from "./elements.js";

export interface SvgFrame extends Partial<Timing> {
  shapes: Shape[];
  /** The same for a reader whose scheme is dark. */
  dark?: Shape[] | undefined;
}

export interface Document extends Size {
  title: string;
  description: string;
  language?: string;
  /** The frame that is shown where nothing may move. */
  rest?: number;
  loop?: boolean;
  /** Set for an SVG that is written into a page. */
  style?: string;
  /** A media query outside which it is hidden. */
  only?: string;
  /** Whether it is hidden where a page drops its style sheet. */
  spare?: boolean;
}

/** FNV-1a. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function svg(frames: Iterable<SvgFrame>, document: Document): string {
  const { width, height, title, description, rest = 0, loop = false, only, spare } = document;
  const elements = new Elements();
  const film = new Film();
  const schemes = new Schemes();
  for (const { shapes, dark, seconds = 1, fade = 0 } of frames)
    film.add(elements.of(dark ? schemes.pair(shapes, dark) : shapes), { seconds, fade });
  const { markup, rules } = film.write(rest, loop);
  const media = (query: string, inside: string) => inside && `@media ${query}{${inside}}`;
  const inPage = document.style !== undefined;
  const whenDark = inPage ? "screen" : "screen and (prefers-color-scheme:dark)";
  const sheet = [
    `#${OWN_ID}:not(:root){${document.style ?? "max-width:100%;max-height:100%;height:auto"}}`,
    only ? media(`not all and ${only}`, `#${OWN_ID}{display:none!important}`) : "",
    media(whenDark, schemes.rules(markup, inPage)),
    media("screen and (prefers-reduced-motion:no-preference)", rules),
  ];
  const clips = [...elements.clips].map(([outline, number]) =>
    tag("clipPath", attributes({ id: `${OWN_ID}-${number}` }), outline),
  );
  const root = attributes({
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: numbers(0, 0, width, height),
    width,
    height,
    id: OWN_ID,
    role: "img",
    lang: document.language,
    "xml:space": "preserve",
    direction: "ltr",
    display: spare && "none",
    fill: "none",
    "font-family": SVG_FONT,
    "text-anchor": "middle",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  const head = tag("title", "", escaped(title)) + tag("desc", "", escaped(description));
  const text = tag("svg", root, head + tag("style", "", sheet.join("")) + clips.join("") + markup);
  return text.replaceAll(OWN_ID, `kw${digest(text)}`);
}
