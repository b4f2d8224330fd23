// Moving pieces and opening text, for the pointer, the keyboard and scripts alike.

import { type Handle, sameHandle, sameSquare } from "../engine/squares.js";
import { NO_SIDES } from "../scenes/registry.js";
import type { Square } from "../types.js";
import { squareCode } from "../words/names.js";
import type { Controller } from "./controller.js";

/** Changes one place's list of squares, as it will be once earlier edits are solved. */
function relist(
  figure: Controller,
  place: number,
  change: (codes: string[]) => string[],
  draft = false,
): void {
  const { name, optional } = figure.setup?.scene.places[place] ?? {};
  if (!name) return;
  const codes = change(figure.edited[name]?.split(";") ?? []);
  if (codes.length || optional)
    figure.apply({ changes: { [name]: codes.join(";") || undefined }, draft });
}

export function movePiece(figure: Controller, handle: Handle, to: Square, draft = false): void {
  const code = squareCode(to, figure.setup?.size);
  const moved = (codes: string[]) => codes.map((old, at) => (at === handle.index ? code : old));
  relist(figure, handle.place, moved, draft);
}

/** Says whether it could go: a place that takes many may still need one. */
export function removePiece(figure: Controller, { place, index }: Handle): boolean {
  const { many, optional } = figure.setup?.scene.places[place] ?? {};
  const removable =
    !figure.locked && !!many && (optional || (figure.setup?.placed[place]?.length ?? 0) > 1);
  if (removable) relist(figure, place, (codes) => codes.filter((_, at) => at !== index));
  return removable;
}

/** The piece that starts on a square. The first place's is on top. */
export function pieceOn({ setup }: Controller, square: Square): Handle | undefined {
  return setup?.placed
    .map((squares, place) => ({ place, index: squares.findIndex((at) => sameSquare(at, square)) }))
    .find(({ index }) => index >= 0);
}

/** The place whose squares the tool adds and removes, or −1. */
export const toolPlace = ({ setup, tool }: Controller): number =>
  setup?.scene.places.findIndex(({ name, many }) => many && name === tool) ?? -1;

function toggle(figure: Controller, place: number, square: Square): void {
  const code = squareCode(square, figure.setup?.size);
  if (!figure.setup?.board?.isOpen(...square)) return;
  relist(figure, place, (codes) =>
    codes.includes(code) ? codes.filter((each) => each !== code) : [...codes, code],
  );
}

/** A tap or Enter on a square, where `piece` may stand. */
export function activate(figure: Controller, square: Square, piece: Handle | undefined): void {
  const { stage, step } = figure.player;
  const [{ story, selected }, place] = [stage, toolPlace(figure)];
  stage.selected = undefined;
  if (story?.pick) story.pick(square, step);
  else if (figure.locked) return;
  else if (selected) {
    if (!sameHandle(piece, selected)) movePiece(figure, selected, square);
  } else if (place >= 0) toggle(figure, place, square);
  else if (!(figure.tool === "erase" && piece && removePiece(figure, piece)))
    stage.selected = piece;
  figure.player.refresh();
}

export function readBoard(figure: Controller, text: string | Uint8Array): Promise<void> {
  const scene = figure.setup?.scene.endless?.boardsGoTo;
  const changes = {
    ...NO_SIDES,
    board: undefined,
    walls: undefined,
    mud: undefined,
    ...(scene && { scene }),
  };
  return figure.edit({ changes, text });
}

export function writeBoard({ setup, player: { status, stage } }: Controller): string {
  if (!setup?.board) throw new Error(status.words.errors.noBoard);
  const lists = setup.scene.places.map(({ name }, place) => [name, setup.placed[place]]);
  try {
    const text = setup.board.write(Object.fromEntries(lists));
    return stage.story?.withMud?.(text) ?? text;
  } catch (error) {
    throw status.explain(error as Error);
  }
}
