import { squareOfNode } from "../../board/graph.js";
import { html, type TemplateResult } from "../../lit/index.js";
import { menu } from "../menu.js";
import type { Kit, ScenePage } from "../page.js";
import { searchControls } from "../path/search-controls.js";

function endField({ settings, words, edit }: Kit, end: "from" | "to"): TemplateResult {
  const say = words.scenes.graph;
  const [[node] = [""], another] = settings[end] ?? [];
  const choices = (settings.edges?.names ?? []).map(
    (name, index) => [String(index), name] as const,
  );
  if (end === "to") choices.unshift(["", say.nowhere]);
  if (another) choices.unshift(["many", say.several]);
  const choose = (choice: string) =>
    edit({ [end]: choice ? [squareOfNode(Number(choice))] : undefined }, "board");
  return html`<label class="field"><span>${say[end]}</span>${menu(undefined, choices, another ? "many" : String(node), choose)}</label>`;
}

export const graphPage: ScenePage = {
  intro({ to, search, versus, view }, { scenes: { graph: say } }) {
    if (view === "tree") return say.tree;
    if (versus) return say.versus;
    if (search === "depth-first" || search === "dijkstra") return say.others[search];
    return to ? say.intro : say.flood;
  },
  answers: true,
  boardFields: (kit) => [endField(kit, "from"), endField(kit, "to")],
  controls: searchControls,
};
