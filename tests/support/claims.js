// Reading statements off a figure.

import assert from "node:assert/strict";
import { QUICK } from "./data.js";

/** What a graph says, and what a board would say in its place. */
const GRAPH_WORDS = [
  [/no edge leads from the (\w+) to another node/, "the $1 is shut in, with no legal move"],
  ["no edge leads to the target from another node", "no legal move lands on the target"],
  ["Every node", "Every open square"],
  ["skip if seen", "skip if wall or seen"],
  [/\bnode/g, "square"],
  [/\bNode/g, "Square"],
  [/\bgraph/g, "board"],
  ["weights", "mud"],
];

/** A graph's statements are held to the rules of a board's. */
export const inBoardWords = (text, { edges }) =>
  edges ? GRAPH_WORDS.reduce((said, pair) => said.replace(...pair), text) : text;

/**
 * Checks texts against `[pattern, check]` rules. A text must be made up wholly of matches. In a
 * pattern, `#` is a number, `@` a square, `~` an optional plural, and `.` `+` stand for themselves.
 */
export class Claims {
  #unused;

  constructor(rules) {
    const parts = { "#": "(\\d+)", "@": "([a-z]\\d+)", "~": "s?", ".": "\\.", "+": "\\+" };
    this.rules = rules.map(([pattern, check]) => ({
      pattern,
      check,
      expression: new RegExp(`^${pattern.replace(/[#@~.+]/g, (sign) => parts[sign])} ?`),
    }));
    this.#unused = new Set(rules.map(([pattern]) => pattern));
  }

  /** A check takes the facts and what its pattern caught, and says whether the claim holds. */
  check(text, facts) {
    const where = `${new URLSearchParams(facts.attributes)}&step=${facts.step}`;
    assert.ok(text, `nothing is said at ${where}`);
    for (let rest = inBoardWords(text, facts.attributes); rest; ) {
      const rule = this.rules.find(({ expression }) => expression.test(rest));
      assert.ok(rule, `no rule for "${rest}" at ${where}`);
      const [said, ...caught] = rule.expression.exec(rest);
      const values = caught.map((value) => (/^\d+$/.test(value) ? Number(value) : value));
      assert.ok(rule.check(facts, ...values), `"${said}" is false at ${where}`);
      this.#unused.delete(rule.pattern);
      rest = rest.slice(said.length);
    }
  }

  assertAllMade() {
    // A sample of the boards cannot make them all.
    if (!QUICK) assert.deepEqual([...this.#unused], [], "claims that no figure made");
  }
}

/** The squares and the numbers in a text, in no order. */
export const quoted = (text) => (text.match(/\b[a-z]\d+|\d+/g) ?? []).sort();

export function assertTranslated(english, chinese) {
  assert.match(chinese, /\p{Script=Han}/u);
  assert.deepEqual(quoted(chinese), quoted(english), english);
}
