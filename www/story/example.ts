import type { Attributes } from "../attributes.js";
import type { Language, Phrase } from "../words/phrase.js";

/** One card of the gallery, from a scene's `examples.ts`. Its picture and its title make one point. */
export type Example = {
  /** Names its picture's files. */
  name: string;
  /** Its place in the gallery, which mixes the scenes. */
  rank: number;
  attributes: Attributes;
  /** What its picture changes. Without a `step`, that shows the answer. */
  pictured?: Attributes;
} & Record<Language, [title: string, point: Phrase]>;
