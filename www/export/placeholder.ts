// The picture that holds a figure's place in a post.

import { hasNodes, shapeOf } from "../picture/picture.js";
import { clamp } from "../picture/viewport.js";
import { rounded } from "../render/svg/markup.js";
import { type VectorStill, vector } from "./vector.js";

/** Between a phone's column and a post's, so that it is scaled little for either. */
const ROOM = { width: 640, height: 400 };
const PHONE_ROOM = { width: 336, height: 300 };
const NARROW = "(max-width:479px)";
const WIDE = "(min-width:480px)";
/** The whole width under 600 px, and otherwise what the panels leave. The 999 makes it a switch. */
const BESIDE_PANELS = "clamp(100% - 19.6em,(600px - 100%)*999,100%)";

/**
 * The board alone, in the box that `figure/styles/layout.css` gives the live one. Several boards, or nodes,
 * are laid out twice, since a phone arranges them otherwise.
 */
export function placeholder(shown: VectorStill): string {
  const { story } = shown;
  const still = { ...shown, autoplay: false, step: shown.autoplay ? story.answer : shown.step };
  const frame = story.frame(0, 1);
  const { panels, panes, stills } = frame;
  const hasAside = panels.some(({ kind }) => kind !== "queue");
  const block = `display:block;width:${hasAside ? BESIDE_PANELS : "100%"};height:auto`;
  const { width, height } = shapeOf(frame);
  const tallest = `max-height:var(--kw-board-height,min(max(62vh,18em),32em,${4 * height + 3}em))`;
  if (panes.length === 1 && !hasNodes(frame)) {
    const ratio = rounded(clamp(width / height, 0.5, 8));
    const style = `${block};aspect-ratio:${ratio};min-height:8em;${tallest}`;
    return vector({ ...still, bare: ROOM }, { style });
  }
  const style = stills || frame.hasTree ? block : `${block};${tallest}`;
  return (
    vector({ ...still, bare: ROOM }, { style, only: WIDE }) +
    vector({ ...still, bare: PHONE_ROOM }, { style, only: NARROW, spare: true })
  );
}
