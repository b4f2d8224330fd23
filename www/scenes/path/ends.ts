import type { Solved } from "../../engine/solved.js";
import type { Problem } from "../../settings/scenes.js";
import type { Ends } from "../../words/en/path.js";

export const endsOf = ({ placed: [starts, targets] }: Problem, { summary }: Solved): Ends => ({
  counts: [starts.length, targets.length],
  many: [starts.length > 1, targets.length > 1],
  directed: !summary.reversible,
});
