import type { Example } from "../../story/example.js";

const examples: Example[] = [
  {
    name: "fire",
    rank: 4,
    attributes: {
      scene: "escape",
      board: "30x20",
      from: "18,8",
      fire: "3,13",
      to: "28,16",
      walls: "scatter:16:5",
    },
    pictured: { step: "8" },
    en: [
      "Outrun the fire",
      "Two searches race. The {0 runner} may step only where the {1 fire} has not been. Drag the fire closer, until there is no way out.",
    ],
    zh: [
      "跑赢火势",
      "两个搜索在赛跑。{0 逃生者}只能走{1 火}还没到的格子。把火拖近一些，直到无路可逃。",
    ],
  },
];

export default examples;
