// The figure's controls, key and messages.

import { capitalised, counted, grouped } from "../phrase.js";
import type { Vocabulary } from "./vocabulary.js";

export const controls = ({ place, ground, fullGround, piece }: Vocabulary) => ({
  figure: `Breadth-first search on a ${fullGround}`,
  board: capitalised(ground),
  keys: `← and → step, and Space plays. Press Enter to explore the ${place}s.`,
  exploring: `Arrow keys move. Enter picks up ${piece} or uses the tool, and Backspace leaves.`,
  picking: `Arrow keys move. Enter picks the ${place}, and Backspace leaves.`,
  nudging: "Shift+arrow then moves a node.",
  leave: "Backspace leaves",
  carrying: `Choose a ${place} for it.`,
  marking: "Enter here rings it, and Enter elsewhere draws an arrow.",
  play: "Play",
  pause: "Pause",
  back: "Step back",
  forward: "Step forward",
  timeline: "Timeline",
  speed: "Speed",
  present: "Full screen",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: `Fit the ${ground}`,
  searching: "Searching…",
});

export const key = ({ place }: Vocabulary) => ({
  first: "Numbers count moves; the newest layer is vivid",
  none: "The newest layer is vivid",
  order: `Numbers give the order in which ${place}s are taken`,
  nowhere: `no ${place}`,
  leg: "× a wall on the horse's leg stops that jump",
});

const outOf = (now: number, last?: number): string =>
  grouped(now) + (last === undefined ? "" : ` of ${grouped(last)}`);

export const counter = ({ place }: Vocabulary) => ({
  move: (now: number, last?: number) => `Move ${outOf(now, last)}`,
  square: (now: number, last?: number) => `${capitalised(place)} ${outOf(now, last)}`,
});

export const square = {
  wall: "a wall",
  distance: (side: string, moves: number | undefined) =>
    `${side}: ${moves === undefined ? "out of reach" : counted(moves, "move")}`,
};

/** Why an answer cannot be written as text. */
export const answers = {
  kind: 'an answer is "distances", "route" or "letters"',
  noBoard: "The infinite board has no answer to write.",
  noRoute: "There is no route to write.",
  noLetters: "L, R, U and D cannot spell a route with other moves than those four.",
};

/** An author's marks, for a screen reader. */
export const marks = {
  shapes: {
    ring: ([square]: string[]) => `A ring on ${square}`,
    arrow: ([from, ...rest]: string[]) => `An arrow from ${from} to ${rest.join(", then ")}`,
    box: ([from, to]: string[]) => `A box from ${from} to ${to}`,
  },
  described: (shape: string, label: string) => `${shape}${label && `: ${label}`}.`,
};

export const images = {
  unreadable:
    "This browser hides a canvas's pixels. To save an image, let this site read canvas data.",
  tooLarge: (most: number, size: string) =>
    `an SVG takes at most ${grouped(most)} squares, and this board is ${size}`,
};

export const errors = {
  noBoard: "there is no bounded board to write",
  blocked: (reason: string) =>
    `This figure needs WebAssembly, which is blocked here. A content security policy must allow 'wasm-unsafe-eval'. (${reason})`,
  unloaded: (reason: string) => `This figure could not load its files. (${reason})`,
};
