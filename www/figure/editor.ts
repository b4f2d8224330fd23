// Moving, adding and removing pieces, for the pointer and the keyboard alike.

import { type PieceId, samePiece, sameSquare } from "../board/squares.js";
import { SCENES } from "../settings/scenes.js";
import type { Square } from "../types.js";
import type { Controller } from "./controller.js";

const rolesOf = ({ setup }: Controller) => (setup ? SCENES[setup.problem.scene].roles : []);

export function movePiece(figure: Controller, piece: PieceId, to: Square, draft = false): void {
  figure.apply({ kind: "move", piece, to, draft });
}

/** Says whether it is of a role that takes many. The edit refuses to take the last start. */
export function removePiece(figure: Controller, { role, index }: PieceId): boolean {
  const { many } = rolesOf(figure)[role] ?? {};
  const square = figure.setup?.problem.placed[role]?.[index];
  if (figure.locked || !square || !many) return false;
  figure.apply({ kind: "toggle", role, square });
  return true;
}

/** The piece that starts on a square. The first role's is on top. */
export function pieceOn({ setup }: Controller, square: Square): PieceId | undefined {
  return setup?.problem.placed
    .map((squares, role) => ({
      role,
      index: squares.findIndex((each) => sameSquare(each, square)),
    }))
    .find(({ index }) => index >= 0);
}

/** The index of the role whose pieces the tool adds and removes, or -1. */
export const roleOfTool = (figure: Controller): number =>
  rolesOf(figure).findIndex(({ name, many }) => many && name === figure.tool);

/** A tap or Enter on a square, where `piece` may stand. */
export function activate(figure: Controller, square: Square, piece: PieceId | undefined): void {
  const { stage, step } = figure.player;
  const { story, selected } = stage;
  const role = roleOfTool(figure);
  stage.selected = undefined;
  if (story?.pick) story.pick(square, step);
  else if (figure.locked) return;
  else if (selected) {
    if (!samePiece(piece, selected)) movePiece(figure, selected, square);
  } else if (role >= 0) figure.apply({ kind: "toggle", role, square });
  else {
    const isErased = figure.tool === "erase" && piece && removePiece(figure, piece);
    if (!isErased) stage.selected = piece;
  }
  figure.player.refresh();
}
