import { CONTRASTS } from "../../engine/contrasts.js";
import { settleMoves } from "../../story/moves.js";
import type { Scene } from "../../story/scene.js";

const SEARCHES = ["one-way", "two-way", ...CONTRASTS];

const path: Scene = {
  name: "path",
  places: [
    { name: "from", many: true },
    { name: "to", many: true, optional: true },
  ],
  options: ["piece", "moves", "search", "versus", "mud-cost", "mud"],
  impliedBy: (drawn, given) =>
    !(drawn.fire || given.fire) &&
    !!(drawn.from || drawn.to || (given.from && !given.king && !given.knight)),
  placedIn: ({ king, knight, from, to }) => [
    from ?? knight ?? king,
    to ?? (from || knight ? king : undefined),
  ],
  settle(reader, { king, knight, from, piece, mud = "" }, opened) {
    const drawn = piece ?? (from ? undefined : knight ? "knight" : king && "king");
    return {
      ...settleMoves(reader, drawn, opened, "knight"),
      search: reader.choice("search", [...SEARCHES, "compare"]) ?? "two-way",
      versus: reader.choice("versus", SEARCHES),
      "mud-cost": reader.count("mud-cost")?.toString(),
      // The teaching tools read it.
      mud: `${mud} ${reader.values.mud ?? ""}`.trim() || undefined,
    };
  },
};

export default path;
