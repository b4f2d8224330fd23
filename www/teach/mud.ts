// Mud in any story: on the board, in the key, and in what a route costs.

import { MAX_SMALL_AREA } from "../generated/limits.js";
import { mud } from "../picture/mud.js";
import type { Story } from "../story/story.js";
import { grouped, type Language } from "../words/phrase.js";
import { type Classroom, concluded, informed, remarked } from "./classroom.js";

const en = {
  key: (cost: number) => `Mud costs ${cost}`,
  square: (cost: number) => `mud, which costs ${cost}`,
  costs: (cost: number) => ` BFS ignores mud: this route costs ${grouped(cost)}`,
  cheapest: (cost: number) => `, and the cheapest ${grouped(cost)}.`,
  lucky: ", which here is also the least.",
  stop: ".",
};

const WORDS: Record<Language, typeof en> = {
  en,
  zh: {
    key: (cost) => `泥地代价为 ${cost}`,
    square: (cost) => `泥地，代价为 ${cost}`,
    costs: (cost) => `BFS 不理会泥地：这条路线的代价是 ${grouped(cost)}`,
    cheapest: (cost) => `，而最小的代价是 ${grouped(cost)}。`,
    lucky: "，在这里恰好也是最小的。",
    stop: "。",
  },
};

/** A breadth-first story that owns up to what its route costs. */
export function priced(room: Omit<Classroom, "base">, story: Story): Story {
  const { terrain, solved, size, logs, language } = room;
  if (!terrain.mudCost || !story.outcome.meeting) return story;
  const say = WORDS[language];
  const cost = terrain.costsOf((story.searches[0] ?? solved).route()).at(-1) ?? 0;
  const outcome = { ...story.outcome, cost };
  if (story.searches.length > 1) return { ...story, outcome };
  let rest = size.width * size.height > MAX_SMALL_AREA ? say.stop : undefined;
  function compared(): string {
    const { trace } = logs.add(() => solved.search.contrast("a-star", terrain.mud, false));
    const least = terrain.costsOf(solved.routeOf(trace.route(0))).at(-1) ?? 0;
    return least < cost ? say.cheapest(least) : say.lucky;
  }
  return concluded({ ...story, outcome }, () => {
    rest ??= compared();
    return say.costs(cost) + rest;
  });
}

const muddiness =
  ({ terrain, setup }: Classroom) =>
  (x: number, y: number): boolean =>
    terrain.mud.costAt(x, y) > 1 && !!setup.board?.isOpen(x, y);

/** Where there is mud: a way to write it into a text board, as `~`. */
export function withMud(room: Classroom): Story["withMud"] {
  const [isMuddy, line, top] = [muddiness(room), room.size.width + 1, room.size.height - 1];
  const drawn = (open: string, place: number) =>
    isMuddy(place % line, top - Math.floor(place / line)) ? "~" : open;
  return room.terrain.mudCost ? (text) => text.replace(/\./g, drawn) : undefined;
}

export function muddied(room: Classroom, story: Story): Story {
  const { mudCost } = room.terrain;
  if (!mudCost) return story;
  const [say, isMuddy] = [WORDS[room.language], muddiness(room)];
  const swatches = story.key.findLastIndex(({ swatch }) => swatch) + 1;
  const drawn = remarked(story, (marks) =>
    marks.map((mark) =>
      mark.kind === "squares" ? { ...mark, coat: (frame) => mud(frame, isMuddy) } : mark,
    ),
  );
  return {
    ...informed(drawn, (square) => (isMuddy(...square) ? [say.square(mudCost)] : [])),
    key: story.key.toSpliced(swatches, 0, { swatch: "mud", label: say.key(mudCost) }),
    withMud: withMud(room),
  };
}
