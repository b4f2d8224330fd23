// The replies to predictions, and the facts about a square, against brute force and in both languages.

import { test } from "node:test";
import { ownProblems } from "../support/own-problems.js";
import { BOARDS, problem } from "../support/problems.js";
import {
  checkFacts,
  checkLayerReplies,
  checkMeetingReplies,
  checkSquareReplies,
  factClaims,
  layerClaims,
  meetingClaims,
  squareClaims,
} from "../support/replies.js";

test("the replies about the next square", async () => {
  for (const kind of ["one-way", "two-way", "rescue"]) {
    for (const board of BOARDS) {
      const known = problem(board, kind, { predict: "square" });
      await checkSquareReplies(known);
    }
  }
  squareClaims.assertAllMade();
});

test("the questions and replies about the next layer", async () => {
  for (const [boards, kind, view, side] of [
    [BOARDS, "flood"],
    [BOARDS, "two-way"],
    [BOARDS, "rescue", "first", 0],
    [BOARDS, "rescue", "exact", 0],
    [BOARDS, "rescue", "exact", 1],
    [ownProblems("path", 30), "two-way"],
    [ownProblems("escape", 30), "escape", undefined, 0],
  ]) {
    for (const board of boards) {
      const known = problem(board, kind, { predict: "layer", view });
      await checkLayerReplies(known, side, boards !== BOARDS);
    }
  }
  layerClaims.assertAllMade();
});

test("the replies about the meeting", async () => {
  const withManyGoals = (scene) => ownProblems(scene, 40).filter(({ goals }) => goals.length > 1);
  for (const [boards, kind] of [
    [BOARDS, "one-way"],
    [BOARDS, "two-way"],
    [BOARDS, "rescue"],
    [withManyGoals("path"), "one-way"],
    [withManyGoals("escape"), "escape"],
  ]) {
    for (const board of boards) {
      const known = problem(board, kind, { predict: "meeting" });
      await checkMeetingReplies(known);
    }
  }
  meetingClaims.assertAllMade();
});

test("the facts about the square that is pointed at", async () => {
  for (const kind of ["two-way", "rescue"]) {
    for (const board of BOARDS) {
      await checkFacts(problem(board, kind));
    }
  }
  factClaims.assertAllMade();
});
