// Seeded graphs with brute-force distances, and what a figure draws of one.

import assert from "node:assert/strict";
import { flatten } from "./headless.js";
import { dice } from "./oracle.js";

const NAMES = [
  ..."ABCDEFG",
  "7",
  "12",
  "Times Square",
  "北京",
  "שלום",
  "a-b",
  'x="1";',
  "{0 n}",
  "Ü",
];

const code = (name) => (/[-;="{]/.test(name) ? JSON.stringify(name) : name);

/** By lowering estimates until none changes, which is no search. */
export function leastFrom(moves, start, price = () => 1) {
  const least = new Map([[start, 0]]);
  for (const _ of moves)
    for (const move of moves) {
      const total = least.get(move[0]) + price(move);
      if (total < (least.get(move[1]) ?? Infinity)) least.set(move[1], total);
    }
  return least;
}

/** Loops, repeats, both kinds of edge, weights and several components all occur. */
export function* graphs(count) {
  const roll = dice(26);
  for (let made = 0; made < count; made++) {
    const pool = NAMES.slice(0, 2 + roll(NAMES.length - 1));
    const any = () => pool[roll(pool.length)];
    const edges = Array.from({ length: 1 + roll(pool.length * 1.5 + 1) }, () => ({
      ends: [any(), any()],
      oneWay: made % 3 === 1 || (made % 3 === 2 && !roll(2)),
      weight: made % 2 ? roll(20) : undefined,
    }));
    const term = ({ ends, oneWay, weight }) =>
      ends.map(code).join(oneWay ? ">" : "-") + (weight === undefined ? "" : `=${weight}`);
    const moves = edges.flatMap(({ ends: [from, to], oneWay, weight = 1 }) =>
      oneWay
        ? [[from, to, weight]]
        : [
            [from, to, weight],
            [to, from, weight],
          ],
    );
    const names = [...new Set(edges.flatMap(({ ends }) => ends))];
    const [from, to] = [0, 1].map(() => names[roll(names.length)]);
    const attributes = { edges: edges.map(term).join("; "), from: code(from), to: code(to) };
    yield { attributes, names, moves, from, to, distances: leastFrom(moves, from) };
  }
}

export function viewOf(figure) {
  figure.player.flush();
  return figure.player.stage.views()[0];
}

/** Each node's name as it is drawn, with the box of the shape under it. */
export function drawnNodes(figure) {
  const names = new Set(viewOf(figure).diagram.nodes.map(({ name }) => name));
  const shapes = flatten(figure.shapes());
  return shapes.flatMap(({ kind, text, x, font, maxWidth }, index) => {
    if (kind !== "text" || !maxWidth || !names.has(text)) return [];
    const { y, top, radius, width = 2 * radius } = shapes[index - 1];
    return { name: text, x, y: y ?? top + radius, radius, width, type: font.size };
  });
}

export function assertApart(nodes, size) {
  for (const [index, one] of nodes.entries()) {
    const isInside = Math.abs(one.x - size.width / 2) + one.width / 2 <= size.width / 2;
    assert.ok(isInside && one.y >= one.radius && one.y + one.radius <= size.height, one.name);
    for (const other of nodes.slice(index + 1)) {
      const straight = (one.width + other.width) / 2 - 2 * one.radius;
      const across = Math.max(0, Math.abs(one.x - other.x) - straight);
      assert.ok(
        Math.hypot(across, one.y - other.y) >= 2 * one.radius,
        `${one.name} and ${other.name}`,
      );
    }
  }
}
