import { MAX_DEADLINE } from "../../generated/limits.js";
import { NARROW_BOARD, type ScenePage } from "../page.js";

export const rescuePage: ScenePage = {
  intro: ({ deadline }, { scenes: { rescue: say } }) =>
    deadline === undefined ? say.intro : say.race(deadline),
  narrow: { ...NARROW_BOARD, king: "b3", knight: "n10", deadline: "7" },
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
