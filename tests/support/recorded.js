// All that the package says of a problem, in a form that can be kept and compared.

import { createHash } from "node:crypto";

const SIDES = { rescue: ["king", "knight"], path: ["from", "to"], escape: ["from", "fire"] };

const digest = (value) =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 10);

/** A member that this search does not have counts as an answer too. */
function attempted(read) {
  try {
    const value = read();
    return typeof value === "bigint" ? String(value) : [...value];
  } catch {
    return "refused";
  }
}

function turnsOf(trace, sides) {
  return Array.from({ length: trace.turns }, (_, before) => [
    trace.turn(before + 1),
    sides.map((side) => trace.queue(side, before + 1)),
  ]);
}

/** Long answers are kept as digests. */
export function answersTo(problem, solve) {
  const search = solve(problem);
  const sides = SIDES[problem.scene];
  const ofEachSide = (read) => sides.map((side) => attempted(() => read(side)));
  const trace = search.trace();
  const answers = {
    outcome: search.outcome,
    route: problem.scene === "rescue" ? ofEachSide(search.route) : attempted(search.route),
    routeCount: attempted(search.routeCount),
    layers: digest([ofEachSide(search.layerSizes), ofEachSide((side) => search.layer(side, 2))]),
    distances: digest(ofEachSide(search.distances)),
    parents: digest(ofEachSide(search.parents)),
    trace: digest([[...trace.layerEnds], turnsOf(trace, sides)]),
  };
  search.free();
  return JSON.parse(JSON.stringify(answers));
}
