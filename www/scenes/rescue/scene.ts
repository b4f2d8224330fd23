import type { Scene } from "../../story/scene.js";

const rescue: Scene = {
  name: "rescue",
  places: [{ name: "king" }, { name: "knight" }],
  options: ["deadline"],
  exactView: true,
  sample: { deadline: "10" },
  impliedBy: (drawn) => !!(drawn.king && drawn.knight),
  placedIn: (drawn) => [drawn.king ?? drawn.to, drawn.knight ?? drawn.from],
  settle: (reader) => ({ deadline: reader.count("deadline")?.toString() }),
};

export default rescue;
