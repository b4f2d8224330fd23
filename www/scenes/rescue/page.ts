import { MAX_DEADLINE } from "../../generated/limits.js";
import type { ScenePage } from "../page.js";

export const rescuePage: ScenePage = {
  intro: ({ deadline }, { scenes: { rescue: say } }) =>
    deadline === undefined ? say.intro : say.race(deadline),
  question: (words) => words.scenes.rescue.question,
  // Found by search: the waves first touch on the move that they meet, and no piece idles.
  opening: {
    board: "34x20",
    king: "3,11",
    knight: "31,7",
    walls: "12,1-12,3 12,7-12,18 23,15-23,19 21,0-23,11",
  },
  narrow: { board: "22x25", king: "n23", knight: "h3", walls: "b19-f19 j19-u19 r8-v8 a7-m9" },
  viewControls({ words, settings, edit, group, segments }) {
    const say = words.scenes.rescue;
    const current = settings.view === "exact" ? "exact" : "first";
    // The tree shows the squares first reached, so choosing those leaves it on.
    const choose = (view: typeof current) =>
      (view === "exact" || settings.view !== "tree") && edit({ view });
    return group(say.show, segments(say.views, current, choose));
  },
  boardTitle: (words) => words.scenes.rescue.boardTitle,
  boardFields: ({ words, settings, edit, numberField }) =>
    numberField({
      label: words.scenes.rescue.deadline,
      value: settings.deadline,
      area: "size",
      min: 0,
      max: MAX_DEADLINE,
      commit: (deadline) => edit({ deadline }, "size"),
      empty: {
        placeholder: words.scenes.rescue.none,
        commit: () => edit({ deadline: undefined }, "size"),
      },
    }),
  sheet(_, words) {
    const { task, moves } = words.scenes.rescue;
    return { changes: { deadline: undefined }, task, blank: [moves, "moves"] };
  },
};
