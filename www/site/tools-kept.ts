import type { Attributes } from "../attributes.js";
import { reconciled } from "../story/clashes.js";
import { parseSize } from "../story/reader.js";
import { pick } from "./store/state.js";

const LONGEST_TAUGHT_SIDE = 100;

/** A new problem. A teacher's way of stepping, and the panels, stay on wherever they suit it. */
export function withTools(now: Attributes, problem: Attributes): Attributes {
  const isSmall =
    Math.max(...(parseSize(problem.board ?? "") ?? [Infinity])) <= LONGEST_TAUGHT_SIDE;
  const tools = pick(now, isSmall ? ["by", "parents", "panels", "code"] : []);
  return { ...tools, ...reconciled(tools, problem) };
}
