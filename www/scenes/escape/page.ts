import { html } from "../../lit/index.js";
import { parsePiece } from "../../settings/syntax.js";
import { choicesOf, menu } from "../menu.js";
import type { ScenePage } from "../page.js";
import { pieceName, piecePicker } from "../piece/picker.js";

export const escapePage: ScenePage = {
  intro: ({ to }, { scenes: { escape: say } }) => say.intro(to ? say.goals.exit : say.goals.border),
  tones: ["knight", "fire"],
  tools: (words) => words.scenes.escape.tools,
  answers: true,
  narrow: {
    board: "11x11",
    from: "e6",
    fire: "c9",
    walls: "a1-h1 j1-k1 a2-a11 k2-k11 b11-d11 f11-j11 d4-d7 f4-i4 g6-g9",
  },
  controls(kit) {
    const { settings, words, edit, group, folded, notice } = kit;
    const say = words.scenes.escape;
    const current = String(settings["fire-piece"] ?? "");
    const pieces: Record<string, string> = { "": say.likeRunner, ...words.piece.pieces };
    pieces[current] ??= current;
    const fire = menu(say.fire, choicesOf(pieces), current, (piece) =>
      edit({ "fire-piece": parsePiece(piece) }, "fire"),
    );
    const runner = group(say.runner, piecePicker(kit, say.runner));
    const content = html`${runner}${group(say.fire, html`${fire}${notice("fire")}`)}`;
    return folded("piece", words.piece.piece, content, pieceName(kit));
  },
  sheet({ to }, words) {
    const { task, goals, moves } = words.scenes.escape;
    return { changes: {}, task: task(to ? goals.exit : goals.border), blank: [moves, "moves"] };
  },
};
