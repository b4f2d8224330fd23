// What a link or a tag says to no effect. The figure is drawn all the same.

import { type AttributeName, type Attributes, PROBLEM } from "../attributes.js";
import { tidy } from "../story/reader.js";
import { placeNames, SCENES, sceneNamed } from "./registry.js";

/** A pair that has no effect, and what may have been meant. */
export type Slip = [written: string, meant: string | undefined];

/** The edits from one word to another. Swapping two neighbours counts as two. */
function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, place) => place);
  for (const letter of from) {
    let left = Number.POSITIVE_INFINITY;
    row = row.map((above, place, last) => {
      const diagonal = (last[place - 1] ?? above) + Number(letter !== to[place - 1]);
      left = Math.min(above + 1, left + 1, diagonal);
      return left;
    });
  }
  return row.at(-1) ?? 0;
}

/** The known word that a word is most likely a misspelling of. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = word.slice(0, 20).toLowerCase();
  const gap = ({ length }: string) => Math.abs(length - typed.length);
  const byLength = [...known].sort((a, b) => gap(a) - gap(b));
  const within = (most: number) => byLength.find((each) => distance(typed, each) <= most);
  if (typed.length > 4) return within(1) ?? within(2);
  // Two edits would turn any short word into another, unless they only swap its letters.
  const letters = (each: string) => [...each].sort().join("");
  return within(1) ?? byLength.find((each) => letters(each) === letters(typed));
}

const NEEDS_BOARD: AttributeName[] = [
  "board",
  "legend",
  "walls",
  "by",
  "panels",
  "code",
  "predict",
];

/** The `given` attributes that do not apply to the scene of the figure's `state`. */
export function inapplicable(given: Attributes, state: Attributes): Slip[] {
  const scene = sceneNamed(state.scene);
  // A mistake takes a problem from any scene.
  if (state.mistake) return [];
  const applies = (name: AttributeName, each = scene) => {
    const { options, endless, exactView } = each;
    if (name === "view") return exactView || tidy(given.view ?? "") !== "exact";
    if (name === "axes") return true;
    if (NEEDS_BOARD.includes(name)) return !endless;
    return name === "scene" || [...placeNames(each), ...options].includes(name);
  };
  const stray = [...new Set([...PROBLEM, ...NEEDS_BOARD, "view" as const])].filter(
    (name) => given[name] && !applies(name),
  );
  return stray.map((name) => {
    const home = SCENES.find((each) => applies(name, each)) ?? scene;
    const ownName = placeNames(scene)[placeNames(home).indexOf(name)];
    const free = ownName && !given[ownName];
    return [name, free ? ownName : `scene="${home.name}"`];
  });
}
