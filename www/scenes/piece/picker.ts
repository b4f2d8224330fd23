// The page's choice of piece: by name, by its leap, on its diagram, or as a list of moves.

import { type NumberPair, rowFirst } from "../../board/axes.js";
import { movesCode } from "../../board/names.js";
import { sameSquare } from "../../board/squares.js";
import { engine } from "../../engine/slot.js";
import { MAX_LEAP } from "../../generated/limits.js";
import { html, live, nothing, type TemplateResult } from "../../lit/index.js";
import { pieceOf } from "../../settings/scenes.js";
import type { Settings } from "../../settings/schema.js";
import { parsePiece } from "../../settings/syntax.js";
import { choicesOf, menu } from "../menu.js";
import type { Kit } from "../page.js";
import { diagram } from "./diagram.js";
import { readMoves } from "./typed-moves.js";

export type PieceKit = Pick<Kit, "words" | "settings" | "edit" | "tell" | "notice" | "numberField">;

const OTHER_LEAPER = "3,4";

/** The leaper that was last typed. Its fields stay, even if its numbers are a named piece's. */
let typed: string | undefined;
/** What stands in the list until it has been taken, and the moves that it was typed over. */
let draft: { text: string; over: string } | undefined;

const leapOf = ({ piece }: Settings): NumberPair => (Array.isArray(piece) ? piece : [1, 2]);

/** A figure that has settings has its wasm too. */
function movesOf(settings: Settings): NumberPair[] {
  return settings.piece || settings.moves ? engine().pieceMoves(pieceOf(settings)) : [];
}

/** Gives the piece the moves in a text, and says what was read, or why not. */
export async function takeMoves(
  { settings, words: { piece: words }, edit, tell }: PieceKit,
  text: string,
): Promise<boolean> {
  const read = readMoves(text, settings.axes);
  if ("fault" in read) {
    tell("piece", words.faults[read.fault](read.found), true);
    return false;
  }
  if (!(await edit({ piece: undefined, moves: read.moves }, "piece"))) return false;
  const count = new Set(read.moves.map(String)).size;
  const told = read.rows ? words.readAsRows(count, ...read.rows) : words.read(count);
  tell("piece", told + (read.stayed ? words.stayed : ""));
  return true;
}

function moveList(kit: PieceKit, moves: NumberPair[]): TemplateResult {
  const words = kit.words.piece;
  const { axes } = kit.settings;
  const shown = movesCode(moves, axes).replaceAll(";", "; ");
  const take = async ({ target }: Event) => {
    if (await takeMoves(kit, (target as HTMLTextAreaElement).value)) draft = undefined;
  };
  const type = (event: InputEvent) => {
    draft = { text: (event.target as HTMLTextAreaElement).value, over: shown };
    if (event.inputType === "insertFromPaste") take(event);
  };
  // What is pasted takes the place of the list, unless that is being edited.
  const replace = ({ target }: Event) =>
    draft?.over !== shown && (target as HTMLTextAreaElement).select();
  const submit = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    take(event);
  };
  const leave = (event: Event) => draft?.over === shown && take(event);
  return html`<label class="field move-list"><span>${words.list(rowFirst(axes))}</span><textarea
    aria-label="${words.listed}: ${words.list(rowFirst(axes))}" spellcheck="false"
    .value=${live(draft?.over === shown ? draft.text : shown)} @input=${type} @paste=${replace}
    @keydown=${submit} @change=${leave}></textarea></label>`;
}

export function pieceName({ settings: { piece = "knight", moves }, words }: PieceKit): string {
  const names: Record<string, string> = words.piece.pieces;
  return moves ? words.piece.own : (names[String(piece)] ?? String(piece));
}

export function piecePicker(kit: PieceKit, title = kit.words.piece.piece): TemplateResult {
  const { settings, edit, notice, numberField } = kit;
  const words = kit.words.piece;
  const { moves: own, axes } = settings;
  const piece = String(settings.piece ?? "knight");
  const named = !own && piece in words.pieces && piece !== typed;
  const moves = movesOf(settings);

  const choices: [string, string][] = [
    ...choicesOf(words.pieces),
    [OTHER_LEAPER, words.otherLeaper],
  ];
  if (own) choices.push(["", words.own]);
  const pieces = menu(title, choices, own ? "" : named ? piece : OTHER_LEAPER, (chosen) => {
    typed = undefined;
    edit({ piece: parsePiece(chosen), moves: undefined }, "piece");
  });

  const leapField = (label: string, axis: number) =>
    numberField({
      label,
      value: leapOf(settings)[axis],
      area: "piece",
      min: 0,
      max: MAX_LEAP,
      commit: (value) =>
        edit((now) => {
          const leap = leapOf(now).with(axis, value) as NumberPair;
          typed = String(leap);
          return { piece: leap };
        }, "piece"),
    });
  const toggle = async (move: NumberPair) => {
    const changed = await edit((now) => {
      const before = movesOf(now);
      const others = before.filter((each) => !sameSquare(each, move));
      if (!others.length) throw new Error(words.last);
      return {
        piece: undefined,
        moves: others.length < before.length ? others : [...before, move],
      };
    }, "piece");
    if (changed && legs) kit.tell("piece", words.legless);
  };

  const legs = piece === "horse";
  const label = words.moves(moves.length);
  return html`${pieces}
      ${named || own ? nothing : html`<div class="row">${words.leap.map(leapField)}</div>`}
      <div class="row moves-row">
        ${diagram({ moves, axes, legs, label, hint: words.diagram, toggle })}${moveList(kit, moves)}
      </div>
      <p class="hint">${words.paste}</p>
      ${notice("piece")}`;
}
