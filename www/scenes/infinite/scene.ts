import type { Scene } from "../../story/scene.js";

const infinite: Scene = {
  name: "infinite",
  sides: ["from", "to"],
  options: [],
  endless: { boardsGoTo: "path" },
  startsIn: () => [
    [0, 0],
    [90, -14],
  ],
  settle: () => ({}),
};

export default infinite;
