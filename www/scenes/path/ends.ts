// What a path's words depend on: how many squares each end has, and whether moves can be taken back.

import type { Solved } from "../../engine/solved.js";
import type { Pair, SideIndex } from "../../engine/squares.js";
import type { Setup } from "../../story/scene.js";
import { counted, grouped } from "../../words/phrase.js";

export interface Ends {
  counts: Pair<number>;
  many: Pair<boolean>;
  /** Whether the moves to the target may be other than those from it. */
  directed: boolean;
}

export const endsOf = ({ placed: [starts, targets] }: Setup, { summary }: Solved): Ends => ({
  counts: [starts.length, targets.length],
  many: [starts.length > 1, targets.length > 1],
  directed: !summary.reversible,
});

export const NOUNS = { en: ["start", "target"], zh: ["起点", "终点"] } as const;

/** How far a square is from an end, in English and in Chinese. */
export const away = ({ many, directed }: Ends, side: SideIndex, moves: number): string =>
  `${counted(moves, "move")} ${side && directed ? "short of" : "from"} the ${many[side] ? "nearest " : ""}{${side} ${NOUNS.en[side]}}`;

export const awayZh = ({ many, directed }: Ends, side: SideIndex, moves: number): string =>
  `距${many[side] ? "最近的" : ""}{${side} ${NOUNS.zh[side]}}${side && directed ? "还差" : ""} ${grouped(moves)} 步`;
