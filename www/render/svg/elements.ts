// Shapes as a tree of SVG elements.

import type {
  Bitmap,
  Device,
  Font,
  Group,
  Outline,
  Paint,
  Shape,
  Text,
} from "../../picture/shapes.js";
import { attributes, escaped, factor, hex, numbers, OWN_ID, tag, type Values } from "./markup.js";
import { pathData } from "./path.js";

/** The document's root sets it. */
export const SVG_FONT = "Inter,system-ui,'Segoe UI',Helvetica,Arial,sans-serif";

export interface Element {
  name: string;
  /** The attributes that only it can have. */
  own: string;
  /** The attributes that can move to a group around it and its neighbours. */
  style: string;
  content?: string;
  children?: Element[];
  /** Whether it is a plain patch of colour, which can fade in over what it replaces. */
  patch?: boolean;
}

/** The reader's font is not known, so widths are in ems of a rather wide one. */
const USUAL_WIDTH = 0.61;
const FULL_WIDTH = 1;
const BOLD_FACTOR = 1.12;
const WIDTHS: [RegExp, number][] = [
  [/[ .,:;'!|ijlI()[\]]/, 0.31],
  [/[ftr-]/, 0.38],
  [/[mwMW@%]/, 0.92],
  [/[\u1100-\u115f\u2e80-\u{10ffff}]/u, FULL_WIDTH],
  [/[A-Z+=\u00d7\u2192<>]/, 0.72],
];

export const svgDevice: Device = {
  ratio: 1,
  measure(text, { family, size, weight }) {
    const isMonospace = family.includes("monospace");
    let ems = 0;
    for (const character of text) {
      const width = WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? USUAL_WIDTH;
      if (width === FULL_WIDTH) ems += width;
      else if (isMonospace) ems += USUAL_WIDTH;
      else ems += weight > 500 ? width * BOLD_FACTOR : width;
    }
    return ems * size;
  },
};

/** Each shape carries its groups' opacity, because SVG would fade a group as one. */
const painting = ({ fill, stroke, lineWidth, dash }: Paint, opacity: number): Values => ({
  fill: fill !== undefined && hex(fill),
  stroke: stroke !== undefined && hex(stroke),
  "stroke-width": stroke !== undefined && lineWidth,
  "stroke-dasharray": dash && numbers(...dash),
  "fill-opacity": fill !== undefined && opacity !== 1 && opacity,
  "stroke-opacity": stroke !== undefined && opacity !== 1 && opacity,
});

const weightOf = ({ weight }: Font) => weight !== 400 && weight;

function outlined(outline: Outline): [name: string, own: string] {
  if (outline.kind === "circle")
    return ["circle", attributes({ cx: outline.x, cy: outline.y, r: outline.radius })];
  if (outline.kind !== "rect") {
    const rule = outline.kind === "cutout" && "evenodd";
    return ["path", attributes({ d: pathData(outline), "fill-rule": rule, "clip-rule": rule })];
  }
  const { left: x, top: y, width, height, radius } = outline;
  return ["rect", attributes({ x, y, width, height, rx: radius || undefined })];
}

/** One path for each colour, made of that colour's runs. */
function bitmap(shape: Bitmap): Element {
  const { box } = shape;
  const { width, height } = shape.grid;
  const pixels = new Uint32Array(shape.pixels().buffer);
  const runs = new Map<number, { d: string; x: number; y: number }>();
  for (let start = 0, end = 1; start < pixels.length; start = end++) {
    const colour = pixels[start] ?? 0;
    while (end % width && pixels[end] === colour) end++;
    const x = start % width;
    const y = Math.floor(start / width) + 0.5;
    const last = runs.get(colour) ?? { d: "", x: 0, y: 0 };
    runs.set(colour, {
      d: `${last.d}m${x - last.x} ${y - last.y}h${end - start}`,
      x: x + end - start,
      y,
    });
  }
  const scale = `${factor(box.width / width)} ${factor(box.height / height)}`;
  const transform = `translate(${numbers(box.left, box.top)}) scale(${scale})`;
  const paths = [...runs].map(([colour, { d }]) =>
    tag("path", attributes({ d, stroke: hex(colour) })),
  );
  const own = attributes({ transform, "stroke-linecap": "butt", "shape-rendering": "crispEdges" });
  return { name: "g", own, style: "", content: paths.join("") };
}

/** Turns the shapes of one document into elements, and collects their clips. */
export class Elements {
  /** Each clip's markup, and its number. */
  readonly clips = new Map<string, number>();

  of(shapes: Shape[], inherited = 1): Element[] {
    return shapes.flatMap((shape): Element | Element[] => {
      if (shape.kind === "bitmap") return bitmap(shape);
      const opacity = inherited * (shape.opacity ?? 1);
      if (shape.kind === "text") return this.#text(shape, opacity);
      if (shape.kind === "group") return this.#group(shape, opacity);
      if (shape.kind === "path" && !shape.path.length) return [];
      const [name, own] = outlined(shape);
      const { shadow } = shape;
      const filter =
        shadow && `drop-shadow(0 ${numbers(shadow.drop)}px ${numbers(shadow.blur / 2)}px #0006)`;
      const patch = shape.kind !== "circle" && shape.stroke === undefined && opacity === 1;
      return {
        name,
        own: own + attributes({ filter }),
        style: attributes(painting(shape, opacity)),
        patch,
      };
    });
  }

  #text(shape: Text, opacity: number): Element {
    const { x, y, text, font, maxWidth, align } = shape;
    const squeezed = maxWidth !== undefined && svgDevice.measure(text, font) > maxWidth;
    const fit = squeezed ? { textLength: maxWidth, lengthAdjust: "spacingAndGlyphs" } : {};
    const style = attributes({
      "text-anchor": align && { left: "start", right: "end" }[align],
      "font-family": font.family !== SVG_FONT && escaped(font.family),
      "font-size": font.size,
      "font-weight": weightOf(font),
      "paint-order": shape.stroke !== undefined && "stroke",
      ...painting(shape, opacity),
    });
    return { name: "text", own: attributes({ x, y, ...fit }), style, content: escaped(text) };
  }

  /** One `<text>` for a line, since measured positions would be wrong in the reader's font. */
  #line(words: Text[], position: Group["line"], opacity: number): Element[] {
    const [first] = words;
    if (!first) return [];
    const runs: { style: string; text: string }[] = [];
    for (const { text, fill, font } of words) {
      const style = attributes({ fill: hex(fill ?? 0), "font-weight": weightOf(font) });
      const last = runs.at(-1);
      if (last?.style === style) last.text += text;
      else runs.push({ style, text });
    }
    const content = runs.map(({ style, text }) => tag("tspan", style, escaped(text))).join("");
    const plain = { ...first, ...position, fill: undefined, font: { ...first.font, weight: 400 } };
    return [{ ...this.#text(plain, opacity), content }];
  }

  #group({ shapes, clip, transform: at, line }: Group, opacity: number): Element[] {
    if (line) return this.#line(shapes as Text[], line, opacity);
    const children = this.of(shapes, opacity);
    if (!clip && !at) return children;
    const outline = clip && tag(...outlined(clip));
    if (outline && !this.clips.has(outline)) this.clips.set(outline, this.clips.size);
    const own = attributes({
      transform: at && `translate(${numbers(at[0], at[1])}) scale(${factor(at[2])})`,
      "clip-path": outline && `url(#${OWN_ID}-${this.clips.get(outline)})`,
    });
    return [{ name: "g", own, style: "", children }];
  }
}
