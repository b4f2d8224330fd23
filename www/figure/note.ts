// What stands in the key's place while the user points at a square or holds a piece.

import { squareName } from "../board/names.js";
import type { Inspection } from "../story/story.js";
import type { Words } from "../words/en/index.js";
import type { Phrase } from "../words/phrase.js";
import type { Stage } from "./stage.js";

/** Longer routes are drawn, but not spelled out. */
const LONGEST_NAMED_ROUTE = 16;

export function noteOn(
  { cursor, frame, selected, exploring, marking }: Stage,
  inspection: Inspection | undefined,
  words: Words,
): Phrase[] {
  const { controls } = words.on(frame?.board);
  if (!cursor) return selected === undefined ? [] : [controls.carrying];
  const name = squareName(cursor, frame?.board);
  if (selected !== undefined) return [`${name} · ${controls.carrying}`];
  if (marking) return [`${name} · ${controls.marking}`];
  const routes = (inspection?.routes ?? []).flatMap((route, side) => {
    if (route.length < 2 || route.length > LONGEST_NAMED_ROUTE) return [];
    const names = Array.from({ length: route.length }, (_, move) =>
      squareName(route.at(move), frame?.board),
    );
    return [`{${side} ${names.shift()}} ${names.join(" ")}`];
  });
  // Escape would end the whole presentation.
  if (exploring && document.fullscreenElement) routes.unshift(controls.leave);
  return [[name, ...(inspection?.facts ?? [])].join(" · "), routes.join(" · ")].filter(Boolean);
}
