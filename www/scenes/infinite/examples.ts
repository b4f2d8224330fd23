import type { Example } from "../../story/example.js";

const examples: Example[] = [
  {
    name: "far",
    rank: 15,
    attributes: { scene: "infinite", from: "-4000000,1000000", to: "6000000,3500000" },
    pictured: { step: "2" },
    en: [
      "Ten million apart",
      "Two straight runs of jumps cover nearly the whole way, and the search at the end is as small as ever.",
    ],
    zh: ["相距一千万", "两段笔直的跳跃就走完了几乎全程，最后的搜索依然很小。"],
  },
];

export default examples;
