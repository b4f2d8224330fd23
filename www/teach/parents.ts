// Parents: the arrows on the squares, and the route read backward before it is walked.

import { type Route, SIDES, type SideIndex } from "../engine/squares.js";
import { type Mark, marksOf, type Pane } from "../picture/marks.js";
import { PARENTS } from "../picture/parents.js";
import type { Story } from "../story/story.js";
import type { Square } from "../types.js";
import { counted, grouped, type Language, type Phrase } from "../words/phrase.js";
import type { Classroom, Recovery, Walkthrough } from "./classroom.js";

const en = {
  key: "Arrows point to parents",
  parent: (square: string) => `parent ${square}`,
  counter: (now: number, last: number) => `Arrow ${grouped(now)} of ${grouped(last)}`,
  follow: (child: string, parent: string) =>
    `Follow the arrow from ${child} back to its parent, ${parent}.`,
  root: (side: string) => ` That is where the ${side}'s search began.`,
  route: (moves: number, cost: number | undefined) =>
    ` The parents have given the whole route: {m ${counted(moves, "move")}}${cost === undefined ? "" : `, at cost ${grouped(cost)}`}.`,
  routes: " The parents have given both pieces' routes.",
  each: (arrows: number) =>
    `Each route is read backward, one parent a step: ${grouped(arrows)} so far.`,
};

const WORDS: Record<Language, typeof en> = {
  en,
  zh: {
    key: "箭头指向父节点",
    parent: (square) => `父节点 ${square}`,
    counter: (now, last) => `第 ${grouped(now)} / ${grouped(last)} 个箭头`,
    follow: (child, parent) => `沿箭头从 ${child} 回到它的父节点 ${parent}。`,
    root: (side) => `${side}的搜索就是从这里开始的。`,
    route: (moves, cost) =>
      `父节点给出了整条路线：{m ${grouped(moves)} 步}${cost === undefined ? "" : `，代价为 ${grouped(cost)}`}。`,
    routes: "父节点给出了双方的路线。",
    each: (arrows) => `每条路线都在倒着读，每步一个父节点，已读 ${grouped(arrows)} 个。`,
  },
};

const LONGEST_RECOVERY_SECONDS = 8;

/** From a square to a side's start, as far as a pane's marks show. */
function wayBack(
  { logs, solved }: Classroom,
  marks: Mark[],
  side: SideIndex,
  square: Square,
): Route {
  const { traced, turn, moment } = logs.shownBy(marks);
  return solved.routeOf(traced.trace.ancestry(turn, moment.exact, side, ...square));
}

const arrowsIn = ({ length }: Route): number => Math.max(0, length - 1);

/** Wherever parents are shown, the square just taken and one that is pointed at lead back by them. */
export function withLineage(room: Classroom, story: Story, arrows: boolean): Story {
  const { logs, name, language } = room;
  const panes = story.panes.map(
    (pane): Pane => ({
      ...pane,
      marks(step, blend) {
        const marks = pane.marks(step, blend);
        const { traced, turn } = logs.shownBy(marks);
        const taken = marksOf("outline", marks).length ? traced.turn(turn) : undefined;
        if (!taken || marksOf("route", marks).length) return marks;
        const way = wayBack(room, marks, taken.side, taken.square);
        return [...marks, { kind: "trail", way, arrows: arrowsIn(way), grown: 1 }];
      },
    }),
  );
  const ending = story.panes.at(-1)?.marks(story.answer, 1) ?? [];
  function inspect(square: Square, step: number) {
    const found = story.inspect(square, step);
    // Two searches give two parents, and an exercise gives nothing away.
    if (!found || story.pick || story.panes.length > 1) return found && { ...found, routes: [] };
    const ways = SIDES.map((side) => wayBack(room, ending, side, square));
    const parents = ways.flatMap((way, side) =>
      way.length > 1 ? WORDS[language].parent(`{${side} ${name(way.at(1))}}`) : [],
    );
    const routes = ways.map((way, side) =>
      side && room.own.backward
        ? way
        : { ...way, at: (move: number) => way.at(way.length - 1 - move) },
    );
    return { facts: [...found.facts, ...parents], routes };
  }
  const shown = arrows
    ? {
        panes: panes.map((pane) => arrowed(room, pane)),
        key: [...story.key, { label: WORDS[language].key }],
      }
    : { panes };
  return { ...story, ...shown, inspect, overlays: { ...story.overlays, ...PARENTS } };
}

/** A square that a trail leaves by its bold arrow needs no small one. */
function arrowed({ logs, size }: Classroom, pane: Pane): Pane {
  const indexOf = ([x, y]: Square) => y * size.width + x;
  return {
    ...pane,
    marks(step, blend) {
      const marks = pane.marks(step, blend);
      // An arrow comes with its square's number.
      const { traced, turn, moment } = logs.shownBy(
        blend > 0.6 || !step ? marks : pane.marks(step - 1, 1),
      );
      const bold = new Map<number, number>();
      for (const { way, arrows } of marksOf("trail", marks))
        for (let move = 0; move < arrows; move++)
          bold.set(indexOf(way.at(move)), indexOf(way.at(move + 1)));
      const of = (side: SideIndex, indices: Uint32Array) =>
        traced.trace.parentsOf(turn, moment.exact, side, indices).map((parent, place) => {
          const index = indices[place] ?? 0;
          return bold.get(index) === parent ? index : parent;
        });
      return [{ kind: "parents", moment, of }, ...marks];
    },
  };
}

/** After the search, one step for each arrow of the way back. */
export function withRecovery(room: Classroom, walkthrough: Walkthrough): Walkthrough {
  const { logs, solved, own, name, language } = room;
  const [{ story }, say] = [walkthrough, WORDS[language]];
  const found = story.answer;
  const ways = story.panes.map((pane) => {
    const marks = pane.marks(found, 1);
    const { trace } = logs.shownBy(marks).traced;
    return marksOf("route", marks).length
      ? SIDES.map((side) => solved.routeOf(trace.wayBack(side)))
      : [];
  });
  const count = Math.max(...ways.map((pair) => pair.reduce((sum, way) => sum + arrowsIn(way), 0)));
  const answer = found + count;
  const plain = (step: number) => (step <= found ? step : Math.max(found, step - count));
  const isRecovering = (step: number) => step > found && step <= answer;

  /** How many of each side's arrows a pane shows: side 0's first. */
  const shown = (pair: Route[], step: number): number[] =>
    pair.map((way, side) =>
      Math.min(arrowsIn(way), step - found - (side ? arrowsIn(pair[0] as Route) : 0)),
    );

  const recovered = (pane: Pane, pair: Route[]): Pane => ({
    ...(pane.title && { title: (step) => pane.title?.(plain(step)) ?? "" }),
    marks(step, blend) {
      const marks = pane.marks(plain(step), isRecovering(step) ? 1 : blend);
      if (step > answer || marksOf("outline", marks).length) return marks;
      const trails = shown(pair, step).flatMap((arrows, side): Mark[] => {
        const grown = arrows > (shown(pair, step - 1)[side] ?? 0) ? blend : 1;
        return arrows > 0 ? [{ kind: "trail", way: pair[side] as Route, arrows, grown }] : [];
      });
      return [...marks.filter(({ kind }) => kind !== "route"), ...trails];
    },
  });

  const arrow: Recovery["arrow"] = (step) => {
    const [pair = []] = ways;
    const [now, before] = [shown(pair, step), shown(pair, step - 1)];
    const side = now.findIndex(
      (arrows, each) => arrows > Math.max(0, before[each] ?? 0),
    ) as SideIndex;
    const [way, arrows = 0] = [pair[side], now[side]];
    return way && { child: way.at(arrows - 1), parent: way.at(arrows), side };
  };

  function recovering(step: number): Phrase {
    const { child, parent, side } = (ways.length === 1 && arrow(step)) || {};
    if (!child || !parent || side === undefined)
      return step === answer ? story.sentence(found) : say.each(step - found);
    const followed = say.follow(name(child), `{${side} ${name(parent)}}`);
    if (step < answer)
      return followed + (arrow(step + 1)?.side === side ? "" : say.root(own.sides[side]));
    return (
      followed +
      (solved.summary.method === "lockstep" ? say.routes : say.route(count, story.outcome.cost))
    );
  }

  return {
    ...walkthrough,
    ...(count && { recovery: { first: found + 1, last: answer, arrow } }),
    story: {
      ...story,
      steps: story.steps + count,
      answer,
      panes: story.panes.map((pane, place) => recovered(pane, ways[place] ?? [])),
      seconds: (step) =>
        isRecovering(step) && step < answer
          ? Math.min(0.9, LONGEST_RECOVERY_SECONDS / count)
          : story.seconds(plain(step)),
      counter: (step) =>
        isRecovering(step) ? say.counter(step - found, count) : story.counter(plain(step)),
      sentence: (step) => (isRecovering(step) ? recovering(step) : story.sentence(plain(step))),
    },
  };
}
