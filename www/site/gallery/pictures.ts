// The site's pictures as SVG. Only the build runs this.

import type { Size } from "../../board/squares.js";
import type { VectorStill } from "../../export/vector.js";
import { withFigure } from "../../figure/headless.js";
import { compose, hasNodes, layOut, type Picture } from "../../picture/picture.js";
import type { Shape } from "../../picture/shapes.js";
import { svg, svgDevice } from "../../render/svg/document.js";
import type { Attributes } from "../../settings/schema.js";
import { examples } from "../../words/en/examples.js";
import { EXAMPLE_NAMES, EXAMPLES, PICTURE_SIZE, pictureFile } from "../examples.js";

const isWord = (shape: Shape): boolean => shape.kind === "text" && /\p{L}{2}/u.test(shape.text);

/** In pixels: enough to push a diagram's own border out of the picture. */
const BLEED = 8;

/** A lone board or diagram fills the room, and loses what sticks out. Anything else fits in it. */
function framed(picture: Picture): { size: Size; transform: [number, number, number] } {
  const { frame, size: room } = picture;
  const { board, panes } = frame;
  if (!board || panes.length > 1) return { size: room, transform: [0, 0, 1] };
  if (hasNodes(frame)) {
    const size = { width: room.width + 2 * BLEED, height: room.height + 2 * BLEED };
    return { size, transform: [-BLEED, -BLEED, 1] };
  }
  const cell = Math.max(room.width / board.width, room.height / board.height);
  const width = cell * board.width;
  const height = cell * board.height;
  const margin = Math.ceil(layOut({ ...picture, size: { width, height } })[0]?.box.left ?? 0);
  return {
    size: { width: width + 2 * margin, height: height + 2 * margin },
    transform: [(room.width - width) / 2 - margin, (room.height - height) / 2 - margin, 1],
  };
}

/** Without words, so that one picture serves both languages. Nodes keep their names, in a group. */
function shapesOf({ story, theme }: VectorStill, step: number, room: Size): Shape[] {
  const frame = story.frame(step, 1);
  for (const pane of frame.panes) pane.title = undefined;
  const picture = { frame, theme, blend: 1, size: room };
  const { size, transform } = framed(picture);
  const shapes = compose({ ...picture, size }, svgDevice).filter((shape) => !isWord(shape));
  return [
    { kind: "rect", left: 0, top: 0, ...room, fill: theme.paper },
    { kind: "group", transform, shapes },
  ];
}

export function boardPicture(attributes: Attributes, room: Size, title: string): Promise<string> {
  return withFigure({ ...attributes, hide: "labels" }, undefined, (still) => {
    const step = attributes.step ? still.step : still.story.answer;
    return svg([{ shapes: shapesOf(still, step, room) }], { ...room, title, description: "" });
  });
}

/** Each picture of the gallery, by its file's name. */
export async function galleryPictures(): Promise<Map<string, string>> {
  const pictures = new Map<string, string>();
  for (const name of EXAMPLE_NAMES) {
    const example = EXAMPLES[name];
    for (const theme of ["light", "dark"] as const) {
      const attributes = { ...example.attributes, numbers: "none", ...example.pictured, theme };
      const picture = await boardPicture(attributes, PICTURE_SIZE, examples[name].title);
      pictures.set(pictureFile(name, theme), picture);
    }
  }
  return pictures;
}
