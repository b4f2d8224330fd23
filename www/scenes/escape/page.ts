import { html, nothing } from "../../lit/index.js";
import type { ScenePage } from "../../story/page.js";
import { option, pieceName, piecePicker } from "../piece/picker.js";
import { pieceWords } from "../piece/words.js";

const WORDS = {
  en: {
    intro: (goal: string) =>
      `The {0 runner} and the {1 fire} each spread one move a tick. Can the runner reach ${goal} first? Drag either one.`,
    goals: { border: "the border", exit: "an exit" },
    task: (goal: string) =>
      `On each tick the fire spreads, and then the runner moves to squares that it has not reached. Write in each square the tick on which each gets there, until the runner reaches ${goal}.`,
    moves: "Moves",
    runner: "Runner",
    fire: "Fire",
    likeRunner: "Moves as the runner does",
  },
  zh: {
    intro: (goal: string) =>
      `{0 逃生者}和{1 火}每个时刻各扩展一步。逃生者能抢先到达${goal}吗？拖动任一方试试。`,
    goals: { border: "边界", exit: "出口" },
    task: (goal: string) =>
      `每个时刻火先蔓延，然后逃生者走到火还没到的格子。在每格里写下双方各自到达的时刻，直到逃生者到达${goal}。`,
    moves: "步数",
    runner: "逃生者",
    fire: "火",
    likeRunner: "与逃生者走法相同",
  },
};

const page: ScenePage = {
  tab: { en: "Escape", zh: "逃生" },
  intro: ({ to }, language) => WORDS[language].intro(WORDS[language].goals[to ? "exit" : "border"]),
  tones: ["knight", "fire"],
  tools: { en: { fire: "Fire", to: "Exits" }, zh: { fire: "火", to: "出口" } },
  answers: true,
  faultless: true,
  narrow: {
    board: "11x11",
    from: "e6",
    fire: "c9",
    walls: "a1-h1 j1-k1 a2-a11 k2-k11 b11-d11 f11-j11 d4-d7 f4-i4 g6-g9",
  },
  controls(kit) {
    const { state, language, edit, group, folded, notice } = kit;
    const [words, { piece, pieces }] = [WORDS[language], pieceWords[language]];
    const current = state["fire-piece"] ?? "";
    const choose = ({ target }: Event) =>
      edit({ "fire-piece": (target as HTMLSelectElement).value || undefined }, "fire");
    const choices = Object.entries({ "": words.likeRunner, ...pieces });
    const fire = html`<select aria-label=${words.fire} @change=${choose}>
        ${choices.map(([value, label]) => option(value, label, value === current))}
        ${current && !(current in pieces) ? option(current, current, true) : nothing}
      </select>${notice("fire")}`;
    const runner = group(words.runner, piecePicker(kit, words.runner));
    return folded("piece", piece, html`${runner}${group(words.fire, fire)}`, pieceName(kit));
  },
  sheet({ to }, language) {
    const { task, goals, moves } = WORDS[language];
    return { changes: {}, task: task(goals[to ? "exit" : "border"]), blank: [moves, "moves"] };
  },
};

export default page;
