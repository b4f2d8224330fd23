// The saved copy of the state. It lasts as long as the browser's tab, and no other tab sees it.

import type { Attributes } from "../../attributes.js";
import { firstState, type State } from "./state.js";
import { fitting, type Trail } from "./trail.js";

type Shelf = Pick<Storage, "getItem" | "setItem">;

const KEY = "knightwave.state";
/** In characters, for each undo and each redo list, and for each text that was typed or opened. */
export const LARGEST_SAVED = 300_000;

const shortened = <Value extends object>(trail: Trail<Value>, size: number): Trail<Value> => ({
  ...trail,
  past: fitting(trail.past, size),
  future: fitting(trail.future, size),
});

/** As JSON, with the undo that fits a size. */
export function written(state: State, size = LARGEST_SAVED): string {
  const documents = Object.entries(state.documents).map(([key, document]) => [
    key,
    shortened(document, size),
  ]);
  const saved = { ...state, documents: Object.fromEntries(documents) };
  const texts = { judge: shortened(state.judge, size), check: shortened(state.check, size) };
  return JSON.stringify({ ...saved, ...texts }, (name, value) => {
    if (!["input", "yours", "text"].includes(name)) return value;
    return value.length > LARGEST_SAVED ? "" : value;
  });
}

/** Says whether it was saved. Storage that is full or refused costs first the undo, then the saving. */
export function save(state: State, shelf: () => Shelf): boolean {
  return [LARGEST_SAVED, 0].some((size) => {
    try {
      shelf().setItem(KEY, written(state, size));
      return true;
    } catch {
      return false;
    }
  });
}

/** The saved state, or else the first one. A `spare` copy is newer than storage, which refused it. */
export function restore(
  shelf: () => Shelf,
  spare: string | undefined,
  openings: Record<string, Attributes>,
): State {
  const first = firstState(openings);
  try {
    const saved: State = JSON.parse(spare ?? shelf().getItem(KEY) ?? "null") ?? first;
    const state = { ...first, ...saved, documents: { ...first.documents, ...saved.documents } };
    return state.tab in first.documents ? state : first;
  } catch {
    return first;
  }
}
