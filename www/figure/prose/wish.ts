// What a link's fragment or a section's `data-set` asks of a figure.

import { readSetting } from "../../settings/read.js";
import { ROLES } from "../../settings/scenes.js";
import {
  type AttributeName,
  type Attributes,
  FIGURE,
  isAttributeName,
  isFlag,
  POSITION,
  PROBLEM,
  pick,
  removing,
  USUAL_DISPLAY,
} from "../../settings/schema.js";

export interface Wish {
  /** Every name that it has, known or not. */
  names: string[];
  figure: string | null;
  point: string | null;
  /** `undefined` removes an attribute. */
  attributes: Attributes;
  /** For `step=next` and `step=previous`. */
  stride: number | undefined;
}

const STRIDES = new Map<string | null, number>([
  ["next", 1],
  ["previous", -1],
]);

const ON_THE_GROUND = [
  "walls",
  "mud",
  "marks",
  "table",
  "positions",
  ...ROLES,
  ...POSITION,
] as const;

export function readWish(text: string): Wish {
  // An empty value removes an attribute, so a bare flag needs some other value.
  const pairs = text.split("&").map((pair) => (isFlag(pair.trim()) ? `${pair}=1` : pair).trim());
  const values = new URLSearchParams(pairs.join("&"));
  const names = [...values.keys()];
  const stride = STRIDES.get(values.get("step"));
  if (stride) values.delete("step");
  const given = names.filter(isAttributeName).map((name) => [name, values.get(name) || undefined]);
  const [figure, point] = [values.get("figure"), values.get("point")];
  return { names, figure, point, attributes: Object.fromEntries(given), stride };
}

export const namedIn = ({ attributes }: Wish) => Object.keys(attributes) as AttributeName[];

/** Stepping on, starting over and taking a tool make sense on whatever board the reader has made. */
export const suitsAnyBoard = (wish: Wish): boolean =>
  namedIn(wish).every((name) => {
    if (name === "step") return !!wish.stride || wish.attributes.step === "0";
    return name === "autoplay" || name === "tool";
  });

/** What a wish drops unless it names it, because it belonged to what the wish replaces. */
export function outdatedBy(name: AttributeName): readonly AttributeName[] {
  if (name === "board") return ["edges", ...ON_THE_GROUND];
  if (name === "edges") return ["board", ...ON_THE_GROUND];
  if (name === "piece") return ["moves", "step", "work"];
  if (name === "step") return ["autoplay"];
  return PROBLEM.includes(name) ? ["step", "work"] : [];
}

export const granted = (wish: Wish, attributes: Attributes): Attributes =>
  pick({ ...attributes, ...removing(namedIn(wish).flatMap(outdatedBy)), ...wish.attributes });

/** A value as far as it makes a difference. */
function meaning(name: AttributeName, attributes: Attributes): unknown {
  if (isFlag(name)) return !!readSetting(name, attributes);
  const usual: unknown = USUAL_DISPLAY[name as keyof typeof USUAL_DISPLAY];
  return attributes[name]?.trim() || (typeof usual === "string" ? usual : undefined);
}

/** Where a figure stands in its timeline. */
export interface Standing {
  step: number;
  steps: number;
  playing: boolean;
}

/** Whether a figure is already as a wish would set it. One that plays is so for as long as it plays. */
export function isGranted(wish: Wish, attributes: Attributes, standing: Standing): boolean {
  const { step, autoplay } = wish.attributes;
  const wanted = granted(wish, attributes);
  const others = namedIn(wish).filter((name) => name !== "step" && name !== "autoplay");
  const isSet = [...FIGURE, ...others].every(
    (name) => meaning(name, wanted) === meaning(name, attributes),
  );
  const isThere = autoplay
    ? standing.playing
    : !step || Math.min(Number(step), standing.steps) === standing.step;
  return isSet && isThere && !wish.stride && namedIn(wish).length > 0;
}
