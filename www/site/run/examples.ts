// Programs to open. A first visit shows the first.

import jugs from "./examples/jugs.py";
import late from "./examples/late.py";
import maze from "./examples/maze.py";

const lines = (...rows: string[]) => `${rows.join("\n")}\n`;

export const EXAMPLES = {
  maze: {
    program: maze,
    input: lines("S...#....", ".##.#.##.", ".#....#..", ".#.##.#.#", "...#..#..", ".#...##.T"),
  },
  late: {
    program: late,
    input: lines(
      "grid = [[0,0,0,0,0,0],",
      "        [0,0,0,0,1,0],",
      "        [0,0,0,0,0,0],",
      "        [0,0,0,0,0,0],",
      "        [0,1,0,0,0,0],",
      "        [0,0,0,0,0,0]]",
    ),
  },
  jugs: { program: jugs, input: lines("3 5 4") },
};

/** Of a search that never moves up. */
export const LOG_EXAMPLE = {
  log: lines(
    ...["take 0 2", "add 0 1", "add 1 2", "take 0 1", "add 0 0", "take 1 2", "add 2 2"],
    ...["take 0 0", "add 1 0", "take 2 2", "add 2 3", "add 3 2", "take 1 0", "add 2 0"],
    ...["take 2 3", "add 2 4", "take 3 2", "add 3 1", "take 2 0", "add 3 0", "take 2 4"],
    ...["add 2 5", "add 3 4", "take 3 1", "take 3 0", "take 2 5", "add 3 5", "take 3 4"],
    ...["take 3 5", "no path"],
  ),
  input: lines("..S#.T", ".#.#.#", ".#....", "...#.."),
};
