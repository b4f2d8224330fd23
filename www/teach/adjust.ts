// What an exercise needs of the problem, before that is read.

import type { Attributes } from "../attributes.js";
import { Reader } from "../figure/reader.js";
import type { Source } from "../figure/setup.js";
import type { Words } from "../words/en.js";
import type { Mistake } from "./story.js";

/** Each mistake belongs to one kind of search. */
export const SETTINGS: Record<Mistake, Attributes> = {
  touch: { scene: "rescue" },
  alternate: { scene: "path", search: "two-way" },
  stack: { scene: "path", search: "one-way" },
};

const COUNTEREXAMPLES: Record<Mistake, Attributes> = {
  touch: { board: "6x3", king: "f2", knight: "a1", walls: "d3 c2-e2" },
  alternate: { board: "5x4", from: "e1", to: "b4", piece: "king" },
  stack: { board: "6", from: "a1", to: "f3", piece: "knight" },
};

export function adjust(source: Source, words: Words): Source {
  const given = source.attributes;
  const reader = new Reader(given, words);
  const mistake = reader.choice("mistake", ["touch", "alternate", "stack"]);
  if (!mistake) {
    // A prediction is about one search, and the other would give it away.
    const racing = given.predict?.trim() && given.search?.trim().toLowerCase() === "compare";
    return racing ? { ...source, attributes: { ...given, search: "two-way" } } : source;
  }

  const { board, walls, king, knight, from, to } = given;
  const own = source.text !== undefined || [board, walls, king, knight, from, to].some(Boolean);
  if (!own || reader.choice("scene", ["rescue", "path", "infinite"]) === "infinite") {
    const piece = given.piece ? { piece: given.piece } : {};
    return {
      attributes: { ...given, ...COUNTEREXAMPLES[mistake], ...piece, ...SETTINGS[mistake] },
    };
  }
  // The two pieces of one scene are the two ends of the other.
  const ends =
    mistake === "touch"
      ? { king: king ?? from, knight: knight ?? to }
      : { from: from ?? king, to: to ?? knight };
  return { ...source, attributes: { ...given, ...ends, ...SETTINGS[mistake] } };
}
