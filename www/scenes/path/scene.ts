import { settleMoves } from "../../story/moves.js";
import { tidy } from "../../story/reader.js";
import type { Scene } from "../../story/scene.js";

const path: Scene = {
  name: "path",
  places: [
    { name: "from", many: true },
    { name: "to", many: true, optional: true },
  ],
  options: ["piece", "moves", "search"],
  needsExtended: ({ piece = "", moves }) =>
    !!moves || !/^(knight|king|[0-7], ?[0-7]|)$/.test(tidy(piece)),
  impliedBy: (drawn, given) =>
    !(drawn.fire || given.fire) &&
    !!(drawn.from || drawn.to || (given.from && !given.king && !given.knight)),
  placedIn: ({ king, knight, from, to }) => [
    from ?? knight ?? king,
    to ?? (from || knight ? king : undefined),
  ],
  settle(reader, { king, knight, from, piece }, opened) {
    const drawn = piece ?? (from ? undefined : knight ? "knight" : king && "king");
    return {
      ...settleMoves(reader, drawn, opened, "knight"),
      search: reader.choice("search", ["one-way", "two-way", "compare"]) ?? "two-way",
    };
  },
};

export default path;
