// How long each step of a search and its walk takes.

import type { Size } from "../board/squares.js";
import type { Story } from "./story.js";

const OPENING_SECONDS = 1;
/** The first move is slow enough to follow. The later ones approach the quickest pace. */
const FIRST_MOVE_SECONDS = 1.6;
/** On more squares than this, the first moves lie under the pieces. */
const MOST_SEEN_TRAVELLING = 1500;
const QUICKEST_MOVE_SECONDS = 0.42;
const QUICKENING = 0.5;
/** However many moves there are, the search and the walk each take about this long at most. */
const LONGEST_SEARCH_SECONDS = 9;
const LONGEST_WALK_SECONDS = 6;
const USUAL_WALK_SECONDS = 2;
const WALKED_MOVE_SECONDS = [0.2, 0.55] as const;
/** The share of a move's time in which its squares are in flight. */
const IN_FLIGHT = 0.85;
const MEETING_SECONDS = 2;
const LAST_SECONDS = 2;

/** The parts of a meeting's step, as shares of it: the last squares land, it pulses, the routes appear. */
export const MEETING = { landed: 0.25, routed: 0.75 };

export function paceOf(
  answer: number,
  steps: number,
  meets: boolean,
  board: Size | undefined,
): Pick<Story, "seconds" | "glide"> {
  const quickest = Math.min(QUICKEST_MOVE_SECONDS, LONGEST_SEARCH_SECONDS / answer);
  const isSeenTravelling = !!board && board.width * board.height <= MOST_SEEN_TRAVELLING;
  const first = isSeenTravelling ? FIRST_MOVE_SECONDS : quickest;
  const searched = (move: number) => quickest + (first - quickest) * QUICKENING ** (move - 1);
  const moves = steps - answer;
  const [least, most] = WALKED_MOVE_SECONDS;
  const walked = Math.min(
    Math.max(USUAL_WALK_SECONDS / moves, least),
    most,
    LONGEST_WALK_SECONDS / moves,
  );
  return {
    seconds(step) {
      if (step === steps) return LAST_SECONDS;
      if (step === answer) return MEETING_SECONDS + 0.2;
      if (step === 0) return isSeenTravelling ? OPENING_SECONDS : OPENING_SECONDS / 2;
      return step < answer ? searched(step) : walked;
    },
    glide(step) {
      if (step > answer) return Math.max(walked, least);
      return step === answer && meets
        ? MEETING_SECONDS
        : Math.max(searched(step), QUICKEST_MOVE_SECONDS) * IN_FLIGHT;
    },
  };
}
