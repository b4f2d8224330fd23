// The marks that a link's `point` stands for, and the squares that they cover.

import { sameSquare } from "../../board/squares.js";
import { type Annotation, EVERY_STEP, marks } from "../../settings/marks.js";
import { SCENES } from "../../settings/scenes.js";
import type { Square } from "../../types.js";
import type { Solution } from "../solution.js";

/** Where a piece or the meeting is now, if a term names one. In a graph, a node's name comes first. */
function moving(term: string, { setup, story }: Solution): Square[] | undefined {
  const { scene, placed, layout } = setup.problem;
  if (layout?.graph?.names.includes(term)) return undefined;
  if (term === "meeting") return story.outcome.meeting ? [story.outcome.meeting] : [];
  return placed[SCENES[scene].roles.findIndex(({ name }) => name === term)];
}

/** It throws where `marks` would be refused. */
export function marksFor(point: string, solution: Solution): Annotation[] {
  const terms = point.split(";").map((term) => [term, moving(term.trim(), solution)] as const);
  const fixed = terms.flatMap(([term, squares]) => (squares ? [] : term));
  const rings = terms
    .flatMap(([, squares]) => squares ?? [])
    .map(
      (square): Annotation => ({
        shape: "ring",
        squares: [square],
        tone: "ink",
        label: "",
        steps: EVERY_STEP,
      }),
    );
  const { layout } = solution.setup.problem;
  return [...marks.read(fixed.join(";"), { layout, name: "marks", single: false }), ...rings];
}

/** In a graph a box has only its two nodes. */
export function covers({ shape, squares }: Annotation, square: Square, isGraph: boolean): boolean {
  if (shape !== "box" || isGraph) return squares.some((each) => sameSquare(each, square));
  return square.every((at, axis) => {
    const ends = squares.map((corner) => corner[axis] ?? 0);
    return at >= Math.min(...ends) && at <= Math.max(...ends);
  });
}
