// Writes shapes as a standalone SVG. It needs no browser.

import type { Size } from "../engine/squares.js";
import { css } from "../picture/colour.js";
import type { Bitmap, Device, Outline, Paint, Segment, Shape } from "../picture/shapes.js";
import type { Point } from "../picture/viewport.js";

/** The reader's font is not known, so widths are those of a typical one's digits. */
export const svgDevice: Device = {
  ratio: 1,
  measure: (text, { size }) => text.length * size * 0.6,
};

const ENTITIES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };
const escaped = (text: string) => text.replace(/[&"<>]/g, (sign) => ENTITIES[sign] ?? sign);

const rounded = (value: number) => String(Number(value.toFixed(3)));
/** A scale's error is multiplied by every coordinate under it, so it keeps more digits. */
const factor = (value: number) => String(Number(value.toPrecision(7)));
const numbers = (...values: number[]) => values.map(rounded).join(" ");

type Values = Record<string, string | number | false | undefined>;

function tag(name: string, values: Values, content?: string): string {
  const written = Object.entries(values).map(([key, value]) => {
    if (value === undefined || value === false) return "";
    return ` ${key}="${typeof value === "number" ? rounded(value) : escaped(value)}"`;
  });
  return `<${name}${written.join("")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}

/** A line to where an arc touches the way into a corner, and that arc. */
function roundCorner([fromX, fromY]: Point, corner: Segment & { 0: "round" }): [string, Point] {
  const [, x, y, toX, toY, radius] = corner;
  const [back, on] = [Math.atan2(fromY - y, fromX - x), Math.atan2(toY - y, toX - x)];
  const reach = radius / Math.abs(Math.tan((back - on) / 2));
  // A tile that has only begun to grow has no corner to round.
  if (!radius || !Number.isFinite(reach)) return [`L${numbers(x, y)}`, [x, y]];
  const along = (angle: number): Point => [
    x + reach * Math.cos(angle),
    y + reach * Math.sin(angle),
  ];
  const sweep = Number(Math.sin(back - on) > 0);
  const arc = numbers(radius, radius, 0, 0, sweep, ...along(on));
  return [`L${numbers(...along(back))}A${arc}`, along(on)];
}

function pathData(outline: Outline): string {
  if (outline.kind === "sieve")
    return [...outline.holes, { kind: "rect", ...outline.box } as const].map(pathData).join("");
  if (outline.kind === "rect") {
    const { left, top, width, height } = outline;
    return `M${numbers(left, top)}h${rounded(width)}v${rounded(height)}h${rounded(-width)}z`;
  }
  if (outline.kind === "circle") {
    const { x, y, radius } = outline;
    const half = (way: number) => `a${numbers(radius, radius, 0, 0, 0, 2 * way * radius, 0)}`;
    return `M${numbers(x - radius, y)}${half(1)}${half(-1)}z`;
  }
  if (typeof outline.path === "string") return outline.path;
  let [data, at]: [string, Point] = ["", [0, 0]];
  for (const segment of outline.path) {
    const [kind, ...values] = segment;
    const [part, end] =
      segment[0] === "round"
        ? roundCorner(at, segment)
        : [
            { move: "M", line: "L", curve: "Q" }[kind as "move"] + numbers(...values),
            values.slice(-2),
          ];
    [data, at] = [data + part, end as Point];
  }
  return data;
}

function outlineTag(outline: Outline, values: Values): string {
  if (outline.kind === "circle")
    return tag("circle", { cx: outline.x, cy: outline.y, r: outline.radius, ...values });
  if (outline.kind !== "rect") {
    const rule = outline.kind === "sieve" && "evenodd";
    return tag("path", { d: pathData(outline), "fill-rule": rule, "clip-rule": rule, ...values });
  }
  const { left: x, top: y, width, height, radius } = outline;
  return tag("rect", { x, y, width, height, rx: radius || undefined, ...values });
}

/** Each shape carries its groups' opacity, because SVG would fade a group as one. */
const painting = ({ fill, stroke, lineWidth, dash }: Paint, opacity: number): Values => ({
  fill: fill === undefined ? "none" : css(fill),
  stroke: stroke !== undefined && css(stroke),
  "stroke-width": lineWidth,
  "stroke-dasharray": dash && numbers(...dash),
  "fill-opacity": fill !== undefined && opacity !== 1 && opacity,
  "stroke-opacity": stroke !== undefined && opacity !== 1 && opacity,
});

/** One path for each colour, made of that colour's runs. */
function bitmap({ box, grid: { width, height }, paint }: Bitmap): string {
  const pixels = new Uint32Array(width * height);
  paint(new Uint8ClampedArray(pixels.buffer));
  const runs = new Map<number, string>();
  for (let start = 0, end = 1; start < pixels.length; start = end++) {
    const colour = pixels[start] ?? 0;
    while (end % width && pixels[end] === colour) end++;
    const run = `M${start % width} ${Math.floor(start / width) + 0.5}h${end - start}`;
    runs.set(colour, (runs.get(colour) ?? "") + run);
  }
  const scale = `${factor(box.width / width)} ${factor(box.height / height)}`;
  const transform = `translate(${numbers(box.left, box.top)}) scale(${scale})`;
  const paths = [...runs].map(([colour, d]) => tag("path", { d, stroke: css(colour) }));
  const crisp = { "stroke-linecap": "butt", "shape-rendering": "crispEdges" };
  return tag("g", { transform, ...crisp }, paths.join(""));
}

export function svg(shapes: Shape[], { width, height }: Size): string {
  let clips = 0;
  const write = (shape: Shape, inherited: number): string => {
    if (shape.kind === "bitmap") return bitmap(shape);
    const opacity = inherited * (shape.opacity ?? 1);
    if (shape.kind === "text") {
      const { x, y, text, font, maxWidth, align = "centre" } = shape;
      const anchor = { left: "start", centre: "middle", right: "end" }[align];
      const face = {
        "font-family": font.family,
        "font-size": font.size,
        "font-weight": font.weight,
      };
      const squeezed = maxWidth !== undefined && svgDevice.measure(text, font) > maxWidth;
      const fit = squeezed ? { textLength: maxWidth, lengthAdjust: "spacingAndGlyphs" } : {};
      const backing = { "paint-order": shape.stroke !== undefined && "stroke" };
      return tag(
        "text",
        { x, y, "text-anchor": anchor, ...face, ...fit, ...backing, ...painting(shape, opacity) },
        escaped(text),
      );
    }
    if (shape.kind !== "group") {
      const { shadow } = shape;
      const cast = shadow && `0 ${rounded(shadow.drop)}px ${rounded(shadow.blur / 2)}px #0006`;
      return outlineTag(shape, {
        ...painting(shape, opacity),
        style: cast && `filter:drop-shadow(${cast})`,
      });
    }
    const { clip, transform: at } = shape;
    const id = clip && `clip${clips++}`;
    const transform = at && `translate(${numbers(at[0], at[1])}) scale(${factor(at[2])})`;
    const values = { transform, "clip-path": id && `url(#${id})` };
    const group = tag("g", values, shape.shapes.map((each) => write(each, opacity)).join(""));
    return clip ? tag("clipPath", { id }, outlineTag(clip, {})) + group : group;
  };
  const root = { xmlns: "http://www.w3.org/2000/svg", viewBox: numbers(0, 0, width, height) };
  const lines = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return tag(
    "svg",
    { ...root, width, height, ...lines },
    shapes.map((shape) => write(shape, 1)).join(""),
  );
}
