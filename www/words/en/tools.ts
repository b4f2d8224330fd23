// Route counts, mud, parents and the tree.

import { counted, grouped } from "../phrase.js";
import type { Vocabulary } from "./vocabulary.js";

/** Counts of shortest routes. */
export const routes = ({ place }: Vocabulary) => ({
  key: `Numbers count the shortest routes to each ${place}`,
  square: (count: string) => `${count} shortest route${count === "1" ? "" : "s"}`,
  total: (count: string) =>
    count === "1" ? " No other route is as short." : ` There are ${count} shortest routes.`,
  about: (lead: string, power: number) => `about ${lead} × 10^${power}`,
});

export const mud = ({ costs }: Vocabulary) => ({
  key: (cost: number) => `Mud costs ${cost}`,
  square: (cost: number) => `mud, which costs ${cost}`,
  costs: (cost: number) => ` BFS ignores ${costs}: this route costs ${grouped(cost)}`,
  cheapest: (cost: number) => `, and the cheapest ${grouped(cost)}.`,
  lucky: ", which here is also the least.",
  stop: ".",
});

export const parents = {
  key: "Arrows point to parents",
  parent: (square: string) => `parent ${square}`,
  follow: (child: string, parent: string) =>
    `Follow the arrow from ${child} back to its parent, ${parent}.`,
  root: (side: string) => ` That is where the ${side}'s search began.`,
  route: (moves: number, cost: number | undefined) =>
    ` The parents have given the whole route: {m ${counted(moves, "move")}}${cost === undefined ? "" : `, at cost ${grouped(cost)}`}.`,
  routes: " The parents have given both pieces' routes.",
  each: (arrows: number) =>
    `Each route is read backward, one parent a step: ${grouped(arrows)} so far.`,
};

export const tree = ({ place }: Vocabulary) => ({
  key: "Rows count moves; solid lines make the tree",
  twice: "A square hangs once for even moves and once for odd",
  described: (sizes: number[]) =>
    `The tree has ${counted(sizes.length, "row")}${sizes.length > 12 ? "" : `, of ${sizes.join(", ")} ${place}${`${sizes}` === "1" ? "" : "s"}`}.`,
});
