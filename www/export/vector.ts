// A figure as an SVG: one step, or the whole run.

import type { Size } from "../board/squares.js";
import type { Theme } from "../picture/colour.js";
import { type Document, SVG_FONT, type SvgFrame, svg, svgDevice } from "../render/svg/document.js";
import type { Words } from "../words/en/index.js";
import { plain } from "../words/phrase.js";
import { sentenceOf } from "./lettering.js";
import { Poster, type Still } from "./poster.js";
import { type Shot, storyboard } from "./storyboard.js";
import { DARK, hasDefaultColours, LIGHT } from "./themes.js";

export interface VectorStill extends Still {
  words: Words;
  /** Whether it follows its reader's scheme, unless its colours are an author's. */
  adaptive: boolean;
  autoplay: boolean;
  loop: boolean;
}

const MOST_SQUARES = 90_000;
/** About how many squares all frames hold together. A larger board gets fewer frames. */
const SQUARES_IN_FILM = 400_000;
const FEWEST_STEPS = 6;
const FADE_SECONDS = 0.2;
const MOST_TRAVELLING = 1000;
/** Every frame adds to the file, so it has fewer than a GIF. */
const FRAME_SECONDS = 0.09;

function film({ story }: Still, board: Size | undefined): Shot[] {
  const { width = 300, height = 300 } = board ?? {};
  const mostSteps = Math.max(FEWEST_STEPS, Math.floor(SQUARES_IN_FILM / (width * height)));
  // Where squares are too small to be seen travelling, frames between the steps would add nothing.
  const travels = !!board && width * height <= MOST_TRAVELLING;
  return storyboard(story, mostSteps, travels ? FRAME_SECONDS : Infinity);
}

export function vector(still: VectorStill, inPage: Partial<Document> = {}): string {
  const { story, words, caption } = still;
  const { board } = story.frame(0, 1);
  const { width = 0, height = 0 } = board ?? {};
  if (width * height > MOST_SQUARES)
    throw new Error(words.images.tooLarge(MOST_SQUARES, `${width}×${height}`));
  const adapts = still.adaptive && hasDefaultColours(still.theme);
  const theme: Theme = { ...(adapts ? LIGHT : still.theme), fontFamily: SVG_FONT };
  const plays = still.autoplay && story.steps > 0;
  const shots = plays ? film(still, board) : [{ step: still.step, blend: 1, seconds: 1 }];
  const steps = shots.map(({ step }) => step);
  const poster = new Poster({ ...still, theme }, steps, svgDevice);
  function* frames(): Generator<SvgFrame> {
    for (const [index, { step, blend, seconds }] of shots.entries()) {
      const jumps = blend === 1 && shots[index - 1]?.blend === 1;
      const fade = jumps ? Math.min(FADE_SECONDS, seconds / 2) : 0;
      const dark = adapts ? poster.shapes(step, blend, DARK) : undefined;
      yield { shapes: poster.shapes(step, blend), dark, seconds, fade };
    }
  }
  const step = plays ? story.answer : still.step;
  const atRest = story.frame(step, 1);
  const description = [plain(sentenceOf(atRest)), ...atRest.description].join(" ");
  const rest = shots.findIndex((shot) => shot.step === step && shot.blend === 1);
  const title = caption || words.controls.figure;
  return svg(frames(), {
    ...poster.size,
    title,
    description,
    language: words.language,
    rest,
    loop: still.loop,
    ...inPage,
  });
}
