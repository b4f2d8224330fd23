// The page Check my code.

import { check } from "./check.js";
import { findings } from "./findings.js";
import { judge } from "./judge.js";
import { run } from "./run.js";
import { site } from "./site.js";

export const checker = {
  ...site,
  run,
  findings,
  check,
  judge,
  modesTitle: "What you have",
  modes: {
    python: {
      tab: "Python",
      intro: "Paste your program and its input. Press Run, and watch your own search.",
    },
    log: {
      tab: "C++, Java, JS",
      intro: "Add two lines to your program. Paste what it prints, and watch your own search.",
    },
    table: {
      tab: "A table",
      intro:
        "Paste the distances that your program prints, and see where they differ from the right ones.",
    },
    judge: {
      tab: "Judge input",
      intro:
        "Paste a contest's input to get its exact output. Add your own output to see where it differs.",
    },
  },
  open: "Open…",
  examplesTitle: "Examples",
  draftsTitle: "Your earlier work",
  notKept: {
    long: "A text over 1 MB is not kept for a later visit.",
    all: "This browser will not keep your work for a later visit.",
  },
};

export type CheckerWords = typeof checker;
