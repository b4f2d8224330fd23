import type { Scene } from "../../story/scene.js";

const infinite: Scene = {
  name: "infinite",
  places: [{ name: "from" }, { name: "to" }],
  options: [],
  endless: { boardsGoTo: "path" },
  placedIn: () => [[[0, 0]], [[90, -14]]],
  settle: () => ({}),
};

export default infinite;
