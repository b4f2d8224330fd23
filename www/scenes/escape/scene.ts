import { settleMoves } from "../../story/moves.js";
import type { Scene } from "../../story/scene.js";

const escaping: Scene = {
  name: "escape",
  places: [
    { name: "from" },
    { name: "fire", many: true, optional: true },
    { name: "to", many: true, optional: true },
  ],
  options: ["piece", "moves", "fire-piece"],
  sample: {
    board: "25x13",
    from: "l7",
    fire: "c10;w2",
    walls: "a1-y1 a13-e13 g13-y13 a2-a12 y2 y4-y10 y12 h2-h6 h10-h12 o10-o12 l4-x4 s5-s8 v8-x8",
  },
  impliedBy: (drawn, given) => !!(drawn.fire || given.fire),
  placedIn: ({ from, knight, king, fire, to }) => [from ?? knight ?? king, fire, to],
  settle: (reader, { piece }, opened) => ({
    ...settleMoves(reader, piece, opened, "0,1"),
    "fire-piece": reader.named("fire-piece")?.toString(),
  }),
};

export default escaping;
