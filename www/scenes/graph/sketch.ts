// Where a graph's nodes lie on the page: each two about as far apart as the moves between them.

import { forceCollide, forceLink, forceSimulation } from "d3-force";
import type { Graph } from "../../board/graph.js";
import { withHandles } from "../../engine/handles.js";
import { networkOf } from "../../engine/network.js";
import type { Point } from "../../picture/viewport.js";
import { fillLines } from "../../picture/wrap.js";
import { extentOf, flawsOf, type Pair, upright } from "./looks.js";

/** About how many pairs are pulled in all, which takes a few hundredths of a second. */
const BUDGET = 600_000;
const MOST_TRIES = 16;
/** The width that several components are packed into, to their height. */
const SHAPE = 1.9;

/** The moves between each two nodes, whichever way the edges point, or -1. */
const hopsIn = ({ names, links }: Graph): Int32Array[] =>
  withHandles((handles) => {
    const both = links.map((link) => ({ ...link, oneWay: false }));
    const network = handles.keep(networkOf({ names, links: both }));
    const flood = (node: number) =>
      network.trace(Uint32Array.of(node), Uint32Array.of(), "one-way");
    return names.map((_, node) => handles.keep(flood(node)).distances(0));
  });

/** A first guess that is already unfolded: how much nearer each node is to one far end than to another. */
function betweenEnds(hops: number[][]): Point[] {
  const ends: number[][] = [];
  while (ends.length < 4) {
    const gaps = hops.map((_, node) =>
      Math.min(...(ends.length ? ends : hops.slice(0, 1)).map((end) => end[node] ?? 0)),
    );
    ends.push(hops[gaps.indexOf(Math.max(...gaps))] ?? []);
  }
  const lean = (end: number, node: number) =>
    ((ends[end]?.[node] ?? 0) - (ends[end + 1]?.[node] ?? 0)) / 2;
  return hops.map((_, node) => [lean(0, node), lean(2, node)]);
}

function settled(hops: number[][], guess: Point[], ticks: number): Point[] {
  const nodes = guess.map(([x, y]) => ({ x, y }));
  const pairs = hops.flatMap((row, source) =>
    row.slice(0, source).map((moves, target) => ({ source, target, moves })),
  );
  // A long chain in a straight line would leave no room for its names, so it curls into a horseshoe.
  const longest = Math.max(...hops.map((row) => Math.max(...row)));
  const radius = longest > Math.max(9, 0.6 * hops.length) ? longest / 5.2 : 1e6;
  const springs = forceLink(pairs)
    .distance(({ moves }) => 2 * radius * Math.sin(moves / 2 / radius))
    .strength(({ moves }) => 0.7 / Math.min(moves, radius) ** 2);
  const simulation = forceSimulation(nodes)
    .stop()
    .alphaDecay(4 / ticks)
    .velocityDecay(0.35);
  simulation.force("springs", springs).tick(ticks / 2);
  // Nodes get their room only once they have passed each other.
  simulation.force("room", forceCollide(0.4).iterations(2)).tick(ticks / 2);
  return nodes.map(({ x, y }) => [x, y]);
}

/** The best of some tries, which are the same every time. */
function componentSketch(hops: number[][], pairs: Pair[]): Point[] {
  const ticks = hops.length > 100 ? 40 : 120;
  const tries = Math.min(MOST_TRIES, Math.ceil(BUDGET / ticks / hops.length ** 2));
  let seed = 1;
  function jolt(size: number): number {
    seed = (seed * 48271) % 2147483647;
    return (seed / 2147483647 - 0.5) * size;
  }
  const unfolded = betweenEnds(hops);
  const ring = hops.map((_, node): Point => {
    const angle = (2 * Math.PI * node) / hops.length;
    return [Math.cos(angle), Math.sin(angle)];
  });
  const sketches = Array.from({ length: tries }, (_, attempt) => {
    const guess = attempt === 1 ? ring : unfolded;
    const size = attempt === 1 ? 0 : 0.3 + attempt / 2;
    const points = settled(
      hops,
      guess.map(([x, y]) => [x + jolt(size), y + jolt(size)]),
      ticks,
    );
    return { points, flaws: tries > 1 ? flawsOf(points, pairs, hops) : 0 };
  });
  return upright(
    sketches.reduce((best, each) => (each.flaws < best.flaws ? each : best)).points,
    pairs,
  );
}

function sketched(graph: Graph): Point[] {
  const hops = hopsIn(graph);
  const componentOf = hops.map((row) => row.findIndex((moves) => moves >= 0));
  const components = [...new Set(componentOf)].map((first) => {
    const members = componentOf.flatMap((own, node) => (own === first ? node : []));
    const among = members.map((from) => members.map((to) => hops[from]?.[to] ?? 0));
    const pairs = among.flatMap((row, from) =>
      row.flatMap((moves, to): Pair[] => (moves === 1 && to < from ? [[from, to]] : [])),
    );
    const points = componentSketch(among, pairs);
    const [width, height] = extentOf(points);
    return { members, points, width: width + 1, height: height + 1 };
  });

  const area = components.reduce((sum, { width, height }) => sum + width * height, 0);
  const widthOf = (shelf: typeof components) => shelf.reduce((sum, { width }) => sum + width, 0);
  const room = Math.max(Math.sqrt(area * SHAPE) * 1.2, ...components.map(({ width }) => width + 1));
  const shelves = fillLines(components, (shelf, next) => widthOf([...shelf, next]) <= room);
  const widest = Math.max(...shelves.map(widthOf));
  const all: Point[] = [];
  let top = 0;
  for (const shelf of shelves) {
    const tallest = Math.max(...shelf.map(({ height }) => height));
    let left = (widest - widthOf(shelf)) / 2;
    for (const { members, points, width, height } of shelf) {
      for (const [index, [x, y]] of points.entries())
        all[members[index] ?? 0] = [left + x, top + (tallest - height) / 2 + y];
      left += width;
    }
    top += tallest;
  }
  return all;
}

/** An edit solves its figure again, and that must not sketch it again. */
const known = new Map<string, Point[]>();
const MOST_KNOWN = 20;

/** From 0, in lengths of an edge. It depends on nothing but which nodes are joined. */
export function sketchOf(graph: Graph): Point[] {
  const key = `${graph.names.length} ${graph.links.map(({ from, to }) => [from, to])}`;
  const points = known.get(key) ?? sketched(graph);
  if (known.size > MOST_KNOWN) known.clear();
  known.set(key, points);
  return points;
}
