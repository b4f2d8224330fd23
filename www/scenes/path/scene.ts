import type { Scene } from "../../story/scene.js";

const path: Scene = {
  name: "path",
  sides: ["from", "to"],
  options: ["piece", "search"],
  floods: true,
  impliedBy: (drawn, given) =>
    !!(drawn.from || drawn.to || (given.from && !given.king && !given.knight)),
  startsIn: ({ king, knight, from, to }) => [
    from ?? knight ?? king,
    to ?? (from || knight ? king : undefined),
  ],
  settle(reader, { king, knight, from }, opened) {
    const drawn = from ? undefined : knight ? "knight" : king && "king";
    return {
      piece: String((opened && drawn) || (reader.piece() ?? drawn ?? "knight")),
      search: reader.choice("search", ["one-way", "two-way", "compare"]) ?? "two-way",
    };
  },
};

export default path;
