// `node tests/programs/score.js FOLDER [--all]`: reviews a folder's labelled programs, after a build.

import { findingsOf, isAsLabelled, programsIn, Run, record } from "../support/review.js";

const [folder, all] = process.argv.slice(2);
const results = programsIn(folder).map(({ name, label, program, input }) => {
  const run = new Run(record(program, input), input);
  const findings = findingsOf(run);
  const passed = isAsLabelled(label, findings);
  const hasQueue = run.searches().length > 0;
  if (all || !passed || !hasQueue) {
    const expected = label.right ? "right" : `${label.kinds.join("|")} on line ${label.line}`;
    const found = findings[0] ? `${findings[0].kind}: ${findings[0].sentence}` : "no finding";
    console.log(
      `${passed ? "✓" : "✗"} ${name} (${expected}) ${found}${hasQueue ? "" : ", no queue"}`,
    );
  }
  return { ...label, passed, hasQueue, onLine: findings[0]?.line === label.line };
});

function tally(title, counted, test) {
  console.log(`${title}: ${counted.filter(test).length} of ${counted.length}`);
}

const wrong = results.filter(({ right }) => !right);
const withKind = wrong.filter(({ kinds }) => kinds.length > 0);
tally("A queue was found", results, ({ hasQueue }) => hasQueue);
tally(
  "Right, with no finding",
  results.filter(({ right }) => right),
  ({ passed }) => passed,
);
tally("Wrong, with the labelled kind first", withKind, ({ passed }) => passed);
tally("Those on the faulty line itself", withKind, ({ passed, onLine }) => passed && onLine);
console.log(`Wrong in a way that no kind covers: ${wrong.length - withKind.length}`);
