// The page's choice of piece: by name, by its leap, on its diagram, or as a list of moves.

import type { Attributes } from "../../attributes.js";
import { engine } from "../../engine/slot.js";
import { sameSquare } from "../../engine/squares.js";
import { MAX_LEAP } from "../../generated/limits.js";
import { html, live, nothing, type TemplateResult } from "../../lit/index.js";
import { type Kit, layoutOf, readerOf } from "../../story/page.js";
import { type NumberPair, rowFirst } from "../../words/axes.js";
import { movesCode } from "../../words/names.js";
import { diagram } from "./diagram.js";
import { readMoves } from "./typed-moves.js";
import { pieceWords } from "./words.js";

/** The leaper that was last typed. Its fields stay, even if its numbers are a named piece's. */
let typed: string | undefined;
/** What stands in the list until it has been taken, and the moves that it was typed over. */
let draft: { text: string; over: string } | undefined;

const leapsOf = (piece = "") => piece.split(",").map(Number) as [number, number];

/** A figure that has a state has its wasm too. */
function movesOf(state: Attributes): NumberPair[] {
  const piece = readerOf(state).piece();
  return piece ? engine().pieceMoves(piece) : [];
}

const listed = (moves: NumberPair[], state: Attributes): Attributes => ({
  piece: undefined,
  moves: movesCode(moves, layoutOf(state).axes),
});

export const option = (value: string, label: string, selected: boolean): TemplateResult =>
  html`<option value=${value} .selected=${live(selected)}>${label}</option>`;

/** Gives the piece the moves in a text, and says what was read, or why not. */
export async function takeMoves(
  { state, language, edit, tell }: Kit,
  text: string,
): Promise<boolean> {
  const [words, read] = [pieceWords[language], readMoves(text, layoutOf(state).axes)];
  if ("fault" in read) {
    tell("piece", words.faults[read.fault](read.found), true);
    return false;
  }
  if (!(await edit((now) => listed(read.moves, now), "piece"))) return false;
  const count = new Set(read.moves.map(String)).size;
  const told = read.rows ? words.readAsRows(count, ...read.rows) : words.read(count);
  tell("piece", told + (read.stayed ? words.stayed : ""));
  return true;
}

function moveList(kit: Kit, moves: NumberPair[]): TemplateResult {
  const [words, { axes }] = [pieceWords[kit.language], layoutOf(kit.state)];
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
  return html`<label class="field move-list"><span>${words.list(rowFirst(axes))}</span><textarea aria-label="${words.listed}: ${words.list(rowFirst(axes))}" spellcheck="false" .value=${live(draft?.over === shown ? draft.text : shown)} @input=${type} @paste=${replace} @keydown=${submit} @change=${leave}></textarea></label>`;
}

export function pieceName({ state: { piece = "knight", moves }, language }: Kit): string {
  const { own, pieces } = pieceWords[language];
  return moves ? own : (pieces[piece as keyof typeof pieces] ?? piece);
}

export function piecePicker(kit: Kit, title = pieceWords[kit.language].piece): TemplateResult {
  const { state, edit, notice, numberField } = kit;
  const words = pieceWords[kit.language];
  const { piece = "knight", moves: own } = state;
  const named = !own && piece in words.pieces && piece !== typed;
  const moves = movesOf(state);

  const choose = ({ target }: Event) => {
    typed = undefined;
    edit({ piece: (target as HTMLSelectElement).value, moves: undefined }, "piece");
  };
  const leapField = (label: string, axis: number) =>
    numberField({
      label,
      value: String(leapsOf(piece)[axis]),
      place: "piece",
      min: 0,
      max: MAX_LEAP,
      commit: (value) =>
        edit((now) => {
          typed = leapsOf(now.piece).with(axis, Number(value)).join();
          return { piece: typed };
        }, "piece"),
    });
  const toggle = async (move: NumberPair) => {
    const changed = await edit((now) => {
      const before = movesOf(now);
      const others = before.filter((each) => !sameSquare(each, move));
      if (!others.length) throw new Error(words.last);
      return listed(others.length < before.length ? others : [...before, move], now);
    }, "piece");
    if (changed && legs) kit.tell("piece", words.legless);
  };
  const { axes } = layoutOf(state);
  const [legs, label] = [piece === "horse", words.moves(moves.length)];
  return html`<select aria-label=${title} @change=${choose}>
        ${Object.entries(words.pieces).map(([value, label]) => option(value, label, named && value === piece))}
        ${option("3,4", words.otherLeaper, !named && !own)}
        ${own ? option("", words.own, true) : nothing}
      </select>
      ${named || own ? nothing : html`<div class="row">${words.leap.map(leapField)}</div>`}
      <div class="row moves-row">
        ${diagram({ moves, axes, legs, label, hint: words.diagram, toggle })}${moveList(kit, moves)}
      </div>
      <p class="hint">${words.paste}</p>
      ${notice("piece")}`;
}
