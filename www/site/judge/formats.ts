// Each format's sample, and how one of its cases becomes a figure.

import type { Attributes } from "../../settings/schema.js";
import type { JudgeFormat } from "../../types.js";

interface Format {
  sample: string;
  countsFromOne?: boolean;
  /** The case's numbers, grouped as the input has them. */
  summary(numbers: number[]): string;
  attributes(numbers: number[]): Attributes;
}

const pair = (numbers: number[], index: number, origin = 0): string =>
  numbers
    .slice(index, index + 2)
    .map((value) => value - origin)
    .join();

export const FORMATS: Record<JudgeFormat, Format> = {
  rescue: {
    countsFromOne: true,
    sample: "2\n3 2 1\n1 1\n3 1\n3 3 1\n1 1\n1 2\n",
    summary: (numbers) =>
      `${numbers[0]}×${numbers[1]}, K = ${numbers[2]}: (${pair(numbers, 3)}) (${pair(numbers, 5)})`,
    attributes: (numbers) => ({
      scene: "rescue",
      board: `${numbers[0]}x${numbers[1]}`,
      deadline: String(numbers[2]),
      king: pair(numbers, 3, 1),
      knight: pair(numbers, 5, 1),
    }),
  },
  path: {
    sample: "3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n",
    summary: (numbers) =>
      `${numbers[0]}×${numbers[0]}: (${pair(numbers, 1)}) → (${pair(numbers, 3)})`,
    attributes: (numbers) => ({
      scene: "path",
      board: `${numbers[0]}x${numbers[0]}`,
      from: pair(numbers, 1),
      to: pair(numbers, 3),
    }),
  },
  infinite: {
    sample: "1 2 7 9\n",
    summary: (numbers) => `(${pair(numbers, 0)}) → (${pair(numbers, 2)})`,
    attributes: (numbers) => ({ scene: "infinite", from: pair(numbers, 0), to: pair(numbers, 2) }),
  },
};
