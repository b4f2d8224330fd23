import { type Attributes, isAttributeName, PROBLEM } from "../attributes.js";
import { en } from "../words/en.js";
import { load, warningsPart } from "./loading.js";

/** Fetches the warnings only if a name is unknown, or something `given` may not have been used. */
export function checkNames(
  element: Element,
  names: string[],
  given: Attributes = {},
  problem: Attributes = {},
): void {
  const foreign = names.filter(
    (name) =>
      !(
        isAttributeName(name) ||
        name in HTMLElement.prototype ||
        /^(class$|figure$|data-|aria-)/.test(name)
      ),
  );
  const unused =
    given.view ||
    (problem.scene && !problem.board) ||
    PROBLEM.some((name) => given[name] && !problem[name]);
  if (foreign.length || unused)
    load(warningsPart, en).then(
      ({ warn }) => warn(element, foreign, given, problem),
      () => {},
    );
}
