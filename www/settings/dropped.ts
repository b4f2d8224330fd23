// A setting that a figure does not obey, and why. The figure, the page and the console report these.

import type { Saying } from "./refusal.js";
import type { AttributeName } from "./schema.js";

/** A setting, or one of its values. */
export interface Wish {
  name: AttributeName;
  value?: string | undefined;
}

export interface Dropped {
  /** Absent where a grid is dropped. */
  wish?: Wish;
  /** The setting that it gave way to, if there is one. */
  by?: Wish;
  /** Whether the figure would be another one without it, so that it shows an error instead. */
  refused?: boolean;
  why: Saying;
}

export const written = ({ name, value }: Wish): string => (value ? `${name}="${value}"` : name);

export const overruled = (wish: Wish, by: Wish): Dropped => ({
  wish,
  by,
  why: (say) => say.noEffect.overruled(written(wish), written(by)),
});

export const clashing = (wish: Wish, by: Wish): Dropped => ({
  wish,
  by,
  refused: true,
  why: (say) => say.clash(written(wish), written(by)),
});
