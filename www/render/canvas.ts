// Draws shapes on a canvas. No other code touches a canvas's context.

import type { Size } from "../board/squares.js";
import { css } from "../picture/colour.js";
import type { Bitmap, Device, Font, Outline, Shape, Text } from "../picture/shapes.js";

type Context = CanvasRenderingContext2D;

function contextOf(canvas: HTMLCanvasElement, willReadFrequently = false): Context {
  const context = canvas.getContext("2d", { willReadFrequently });
  if (!context) throw new Error("the browser gave no canvas to draw on");
  return context;
}

/** For privacy, a browser may give noise in place of a canvas's pixels. A faint noise does no harm. */
export function canvasIsReadable(): boolean {
  const context = contextOf(document.createElement("canvas"), true);
  context.fillRect(0, 0, 4, 4);
  const { data } = context.getImageData(0, 0, 4, 4);
  const isAlpha = (index: number) => index % 4 === 3;
  return data.every((value, index) => (isAlpha(index) ? value > 247 : value < 8));
}

/** Setting a canvas's size is slow, even where it does not change. */
function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

const fillRule = ({ kind }: Outline) => (kind === "cutout" ? "evenodd" : "nonzero");

/** Every figure's bitmaps pass through this one canvas. */
let staging: Context | undefined;

function staged({ grid: { width, height }, put }: Bitmap): HTMLCanvasElement {
  staging ??= contextOf(document.createElement("canvas"));
  resize(staging.canvas, width, height);
  put(staging);
  return staging.canvas;
}

/** Adds an outline to the current path. SVG path data cannot be added, so that is returned. */
function trace(context: Context, outline: Outline): Path2D | undefined {
  if (outline.kind === "rect") {
    const { left, top, width, height, radius } = outline;
    if (radius) context.roundRect(left, top, width, height, radius);
    else context.rect(left, top, width, height);
  } else if (outline.kind === "circle") {
    context.arc(outline.x, outline.y, outline.radius, 0, 2 * Math.PI);
  } else if (outline.kind === "cutout") {
    for (const hole of outline.holes) trace(context, hole);
    trace(context, { kind: "rect", ...outline.box });
  } else if (typeof outline.path === "string") return new Path2D(outline.path);
  else {
    for (const to of outline.path) {
      if (to[0] === "curve") context.quadraticCurveTo(to[1], to[2], to[3], to[4]);
      else if (to[0] === "box") context.rect(to[1], to[2], to[3], to[4]);
      else if (to[0] === "line") context.lineTo(to[1], to[2]);
      else context.moveTo(to[1], to[2]);
    }
  }
  return undefined;
}

export class Surface implements Device {
  ratio = 1;
  #font: Font | undefined;
  #lazyContext: Context | undefined;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly willReadFrequently = false,
  ) {}

  get #context(): Context {
    this.#lazyContext ??= contextOf(this.canvas, this.willReadFrequently);
    return this.#lazyContext;
  }

  /** Clears it, at a size in CSS pixels. */
  reset(size: Size, ratio: number): void {
    resize(this.canvas, Math.round(size.width * ratio), Math.round(size.height * ratio));
    this.ratio = ratio;
    this.#font = undefined;
    const context = this.#context;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, size.width + 1, size.height + 1);
    context.lineCap = context.lineJoin = "round";
  }

  measure(text: string, font: Font): number {
    this.#setFont(font);
    return this.#context.measureText(text).width;
  }

  /** As `0xAABBGGRR`. */
  pixels(): Uint32Array {
    const { width, height } = this.canvas;
    return new Uint32Array(this.#context.getImageData(0, 0, width, height).data.buffer);
  }

  draw(shapes: Shape[]): void {
    const context = this.#context;
    for (const shape of shapes) {
      if (shape.kind === "bitmap") {
        const { left, top, width, height } = shape.box;
        context.imageSmoothingEnabled = shape.smooth;
        context.drawImage(staged(shape), left, top, width, height);
      } else if (shape.kind === "text") this.#write(shape);
      else if (shape.kind === "group" || shape.opacity !== undefined || shape.dash || shape.shadow)
        this.#isolate(shape);
      else this.#paint(shape);
    }
  }

  /** Draws a shape whose settings must not outlast it. */
  #isolate(shape: Exclude<Shape, Bitmap | Text>): void {
    const context = this.#context;
    context.save();
    try {
      context.globalAlpha *= shape.opacity ?? 1;
      if (shape.kind === "group") {
        const [x, y, scale] = shape.transform ?? [0, 0, 1];
        context.transform(scale, 0, 0, scale, x, y);
        if (shape.clip) {
          context.beginPath();
          trace(context, shape.clip);
          context.clip(fillRule(shape.clip));
        }
        this.draw(shape.shapes);
        return;
      }
      context.setLineDash(shape.dash ?? []);
      if (shape.shadow) {
        context.shadowColor = "#0006";
        context.shadowBlur = shape.shadow.blur * this.ratio;
        context.shadowOffsetY = shape.shadow.drop * this.ratio;
      }
      this.#paint(shape);
    } finally {
      context.restore();
      this.#font = undefined;
    }
  }

  #paint(shape: Extract<Shape, Outline>): void {
    const context = this.#context;
    const { fill, stroke } = shape;
    context.beginPath();
    const svgPath = trace(context, shape);
    if (fill !== undefined) {
      context.fillStyle = css(fill);
      if (svgPath) context.fill(svgPath);
      else context.fill(fillRule(shape));
    }
    if (stroke !== undefined) {
      context.strokeStyle = css(stroke);
      context.lineWidth = shape.lineWidth ?? 1;
      if (svgPath) context.stroke(svgPath);
      else context.stroke();
    }
  }

  #write({ text, x, y, font, align, maxWidth, fill = 0, stroke, lineWidth = 1 }: Text): void {
    const context = this.#context;
    this.#setFont(font);
    context.textAlign = align ?? "center";
    if (stroke !== undefined) {
      context.strokeStyle = css(stroke);
      context.lineWidth = lineWidth;
      context.strokeText(text, x, y);
    }
    context.fillStyle = css(fill);
    context.fillText(text, x, y, maxWidth);
  }

  #setFont(font: Font): void {
    if (font !== this.#font) this.#context.font = `${font.weight} ${font.size}px ${font.family}`;
    this.#font = font;
  }
}
