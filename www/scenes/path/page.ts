import { isContrast } from "../../board/searches.js";
import { MAX_MUD_COST, MIN_MUD_COST, USUAL_MUD_COST } from "../../generated/limits.js";
import { html } from "../../lit/index.js";
import type { ScenePage } from "../page.js";
import { pieceName, piecePicker } from "../piece/picker.js";
import { searchControls } from "./search-controls.js";
import { sheet } from "./sheet.js";

export const pathPage: ScenePage = {
  intro({ from = [], to, search, versus, numbers }, words) {
    const say = words.scenes.path;
    const many = from.length > 1 || (to?.length ?? 0) > 1;
    if (versus) return say.versus;
    if (isContrast(search)) return say.others[search];
    if (numbers === "routes") return say.routes;
    if (from.length && !to) return many ? say.floodMany : say.flood;
    return many ? say.many : say.intro;
  },
  tools: (words) => words.scenes.path.tools,
  answers: true,
  // The ends leave room for a large wave, so that Compare shows what two small ones save.
  opening: { board: "26x14", from: "m9", to: "y13", walls: "q5-r10 e11-f11 f12 g3-h3" },
  narrow: { board: "14x16", from: "f7", to: "k15", walls: "f1-g4 h10-i13 b11-c11 l3-m3" },
  controls(kit) {
    const title = kit.words.piece.piece;
    const piece = kit.folded("piece", title, piecePicker(kit), pieceName(kit));
    return html`${kit.borrowed ? "" : searchControls(kit)}${piece}`;
  },
  boardFields: ({ words, settings, edit, numberField }) =>
    settings.mud &&
    numberField({
      label: words.scenes.path.mudCost,
      value: settings["mud-cost"] ?? USUAL_MUD_COST,
      area: "size",
      min: MIN_MUD_COST,
      max: MAX_MUD_COST,
      commit: (value) => edit({ "mud-cost": value }, "size"),
    }),
  sheet,
  // Found by search. With four neighbours, eight or a knight, it shows each slip that one start can.
  testGrid: {
    scene: "path",
    board: "9x7",
    axes: "row-col",
    from: "4,2",
    to: "0,5",
    search: "one-way",
    walls: "b6 h6 f5-g5 d4 h3 c2 g2-i2 h1",
  },
};
