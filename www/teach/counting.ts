// `numbers="routes"`: each square shows how many shortest routes lead to it.

import { wholeNumber } from "../engine/digits.js";
import { SIDES, type SideIndex, UNLIMITED } from "../engine/squares.js";
import type { Mark, Numbering } from "../picture/marks.js";
import type { Story } from "../story/story.js";
import type { Square } from "../types.js";
import { grouped, type Language } from "../words/phrase.js";
import { type Classroom, concluded, informed, remarked } from "./classroom.js";

const en = {
  key: "Numbers count the shortest routes to each square",
  square: (count: string) => `${count} shortest route${count === "1" ? "" : "s"}`,
  total: (count: string) =>
    count === "1" ? " No other route is as short." : ` There are ${count} shortest routes.`,
  about: (lead: string, power: number) => `about ${lead} × 10^${power}`,
};

const WORDS: Record<Language, typeof en> = {
  en,
  zh: {
    key: "数字是到各格的最短路线条数",
    square: (count) => `${count} 条最短路线`,
    total: (count) => (count === "1" ? "没有别的路线和它一样短。" : `最短路线共有 ${count} 条。`),
    about: (lead, power) => `约 ${lead} × 10^${power}`,
  },
};

const MOST_DIGITS_SAID = 18;

/** A square has room for about five signs. */
function short(count: number): string {
  if (count < 1e5) return String(count);
  return Number.isFinite(count)
    ? count.toExponential(count < 1e10 ? 1 : 0).replace("+", "")
    : ">e308";
}

export function counting(room: Omit<Classroom, "base">) {
  const { solved, size, setup, logs, language, own } = room;
  const [{ search, summary }, say] = [solved, WORDS[language]];
  const survey = logs.resumable(() => {
    const whole = search.survey();
    try {
      whole.advance(UNLIMITED);
    } catch (error) {
      whole.free();
      throw error;
    }
    return whole;
  });
  const tables = SIDES.map((side) => survey.routeCounts(search, side));
  const approximately = ([x, y]: Square, side: SideIndex) =>
    tables[side]?.[y * size.width + x] ?? 0;
  const number: Numbering = (square, side) => short(approximately(square, side));

  function exactly(side: SideIndex, ends: Square[]): string {
    const count = wholeNumber(survey.routeCount(search, side, ends));
    const digits = String(count);
    if (digits.length <= MOST_DIGITS_SAID) return grouped(count);
    const [lead = "", carry] = Number(`${digits[0]}.${digits.slice(1, 6)}`)
      .toExponential(2)
      .split("e");
    return say.about(lead, digits.length - 1 + Number(carry));
  }

  function numbered(mark: Mark, marks: Mark[]): Mark {
    if (mark.kind === "squares") return { ...mark, number };
    if (mark.kind !== "route") return mark;
    // Past the seam, a square shows the count of the search from the targets.
    const label = (move: number) => {
      const square = mark.route.at(move);
      const reached = logs.shownBy(marks).moment.at(square).presences[mark.side];
      return number(square, reached ? mark.side : 1);
    };
    return { ...mark, label };
  }

  return {
    /** A story of one path that says how many there are. */
    totalled(story: Story): Story {
      if (summary.ticks || !story.outcome.meeting) return story;
      const total = say.total(exactly(0, setup.placed[1]));
      return concluded(story, () => total);
    },
    numbered(story: Story): Story {
      const shown = remarked(story, (marks) => marks.map((mark) => numbered(mark, marks)));
      const facts = (square: Square) =>
        SIDES.slice(0, summary.growingSides).flatMap((side) => {
          if (story.pick || !approximately(square, side)) return [];
          const count = say.square(exactly(side, [square]));
          return summary.growingSides > 1 ? `${own.sides[side]}: ${count}` : count;
        });
      const key = story.key.filter(({ label }) => label !== room.words.key.first);
      return { ...informed(shown, facts), key: [...key, { label: say.key }] };
    },
  };
}
