// What a user or a script can do to a figure, and the setup that comes of it.

import { fromTop, type Layout } from "../board/axes.js";
import { type PieceId, sameSquare } from "../board/squares.js";
import type { Position } from "../settings/edges.js";
import { type Annotation, fitsOn } from "../settings/marks.js";
import { layoutFor, readSetting, readSettings, sceneOf, withSample } from "../settings/read.js";
import { Refusal } from "../settings/refusal.js";
import { type DrawnGrid, impliedScene, ROLES, SCENES, takes } from "../settings/scenes.js";
import {
  type AttributeName,
  type Attributes,
  FIGURE,
  PROBLEM,
  pick,
  removing,
  type Settings,
  type Tool,
  writeSettings,
} from "../settings/schema.js";
import { isGenerated, type Walls } from "../settings/walls.js";
import type { Square } from "../types.js";
import { carriedOver } from "./graph.js";
import { dependsOnAxes, type Ground } from "./patches.js";
import { type GridText, readEdges, readGrid, type Setup, setUp } from "./setup.js";

/** From one square to another, and this many squares to either side. */
export type StrokeLine = [...Square, ...Square, radius: number];

/** A `draft` is shown while a gesture goes on, but not yet written to the attributes. */
export type Edit = { draft?: boolean } & (
  | { kind: "attributes"; changes: Attributes }
  | { kind: "grid"; text: GridText; reading: Pick<Attributes, "legend" | "directed"> }
  | { kind: "move"; piece: PieceId; to: Square }
  | { kind: "toggle"; role: number; square: Square }
  | { kind: "paint"; tool: Tool | undefined; lines: StrokeLine[] }
  | { kind: "marks"; marks: Annotation[] }
  | { kind: "positions"; positions: Position[] }
);

/** It lays the new setup's boards on `ground`, which holds a copy of the old ones. */
export function applyEdit(setup: Setup, edit: Edit, ground: Ground): Setup {
  const changed = (changes: Settings) =>
    setUp({ ...setup.asked, ...changes }, ground, { editing: true, draft: !!edit.draft });
  switch (edit.kind) {
    case "attributes":
      return withAttributes(setup, edit.changes, ground);
    case "grid":
      return setup.asked.edges
        ? withAttributes(setup, { edges: readEdges(edit.text, edit.reading) }, ground)
        : withGrid(setup, readGrid(edit.text, edit.reading), ground);
    case "move": {
      const { role, index } = edit.piece;
      const move = (square: Square, each: number) => (each === index ? edit.to : square);
      return changed(relisted(setup, role, (squares) => squares.map(move)));
    }
    case "toggle":
      if (setup.board?.isOpen(...edit.square) === false) throw new Refusal((say) => say.onWall);
      return changed(relisted(setup, edit.role, (squares) => toggled(squares, edit.square)));
    case "paint":
      return changed(painted(setup, edit, ground));
    case "marks":
      return changed({ marks: edit.marks });
    case "positions":
      return changed({ positions: edit.positions });
  }
}

function toggled(squares: Square[], square: Square): Square[] {
  const others = squares.filter((each) => !sameSquare(each, square));
  return others.length < squares.length ? others : [...squares, square];
}

function relisted(
  { problem }: Setup,
  index: number,
  change: (squares: Square[]) => Square[],
): Settings {
  const role = SCENES[problem.scene].roles[index];
  const squares = change(problem.placed[index] ?? []);
  if (!role) return {};
  if (!squares.length && !role.optional) throw new Refusal((say) => say.lastStart);
  return { [role.name]: squares.length ? squares : undefined };
}

/** Each tool takes away what the others lay. */
function painted(
  { problem, asked }: Setup,
  { tool, lines, draft }: Edit & { kind: "paint" },
  ground: Ground,
): Settings {
  const { layout, placed, scene } = problem;
  if (!layout) return {};
  const board = ground.walls.lay(asked.walls, layout);
  for (const line of lines) board.stroke(...line, tool === "wall");
  // A stroke goes around the pieces, so that no wall hides under one.
  for (const square of placed.flat()) board.stroke(...square, ...square, 0, false);
  // Packing a large board takes longer than a frame, so it waits for the stroke's end.
  const changes: Settings = draft ? {} : { walls: ground.walls.pack() };

  if (lines.length && takes(scene, "mud") && (asked.mud || tool === "mud")) {
    const mud = ground.mud.lay(asked.mud, layout);
    for (const line of lines) mud.stroke(...line, tool === "mud");
    changes.mud = ground.mud.pack();
  }
  return changes;
}

/** Whether the text of some walls would mean other squares on a new layout, or not fit it. */
function mustBePacked(walls: Walls | undefined, old: Layout, now: Layout): boolean {
  if (!walls) return false;
  const isResized = old.width !== now.width || old.height !== now.height;
  return isResized ? !isGenerated(walls) : old.axes !== now.axes && dependsOnAxes(walls);
}

/** The figure's settings as they stand on the graph that some changes bring, or leave. */
function onNextGraph({ asked }: Setup, changes: Attributes): Settings {
  const next = { ...writeSettings(pick(asked, ["scene", "edges"])), ...changes };
  if (!SCENES[sceneOf(next)].hasGraph && !asked.edges) return asked;
  const edges = layoutFor(next)?.graph as Settings["edges"];
  const left = removing([...FROM_GRID, "edges"]);
  return { ...asked, ...left, ...carriedOver(asked, edges), edges };
}

/** The changes are text, so they are read together with the rest of the figure, written out. */
function withAttributes(old: Setup, changes: Attributes, ground: Ground): Setup {
  const axes = "axes" in changes ? readSetting("axes", changes) : old.asked.axes;
  const { marks = [], ...others } = onNextGraph(old, changes);
  const kept: Settings = { ...others, axes };
  const attributes = withSample(pick({ ...writeSettings(kept), ...changes }));
  const before = old.problem.layout;
  const layout = layoutFor(attributes);

  for (const name of ["walls", "mud"] as const) {
    const walls = kept[name];
    if (!before || !layout || name in changes || !mustBePacked(walls, before, layout)) continue;
    ground[name].lay(walls, before);
    ground[name].resize(layout);
    attributes[name] = ground[name].pack()?.text;
  }

  const settings = readSettings(attributes, FIGURE);
  if (sceneOf(attributes) !== old.problem.scene) leaveBehind(settings, changes);
  const setup = setUp(settings, ground, { editing: true });
  const cut = old.problem.placed.flat().length - setup.problem.placed.flat().length;
  const isOnlyResized = "board" in changes && !["scene", ...ROLES].some((name) => name in changes);
  if (cut > 0 && isOnlyResized) setup.dropped.push({ why: (say) => say.noEffect.piecesCut(cut) });
  return "marks" in changes ? setup : withOldMarks(old, setup, marks);
}

/** Takes away what only the old scene had. That is no slip of the author's. */
function leaveBehind(settings: Settings, changes: Attributes): void {
  const { scene, mistake } = settings;
  if (!scene || mistake) return;
  for (const name of PROBLEM) if (!takes(scene, name) && !(name in changes)) delete settings[name];
}

/** What a grid replaces. */
export const FROM_GRID: AttributeName[] = [...ROLES, "board", "walls", "mud"];

/** A grid brings its own board, pieces and scene, and its piece if it names one. */
function withGrid(old: Setup, grid: DrawnGrid, ground: Ground): Setup {
  const settings = pick({ ...old.asked, ...removing([...FROM_GRID, "marks"]) });
  const { scene } = old.problem;
  settings.scene = impliedScene(settings, grid) ?? SCENES[scene].endless?.gridsGoTo ?? scene;
  if (SCENES[settings.scene].fromGrid?.(grid).piece) settings.piece = settings.moves = undefined;
  leaveBehind(settings, {});
  return withOldMarks(old, setUp(settings, ground, { grid, editing: true }));
}

/** Marks keep their distance from the origin of the axes. Those off the new board are dropped. */
function withOldMarks(old: Setup, setup: Setup, kept = old.display.marks): Setup {
  const { layout } = setup.problem;
  const heightOf = (each: Layout | undefined) => each?.height ?? 0;
  const rise = fromTop(layout?.axes) ? heightOf(layout) - heightOf(old.problem.layout) : 0;
  const moved = kept.map((mark) => ({
    ...mark,
    squares: mark.squares.map(([x, y]): Square => [x, y + rise]),
  }));
  const marks = moved.filter((mark) => fitsOn(layout, mark));
  const cut = old.display.marks.length - marks.length;
  if (cut) setup.dropped.push({ why: (say) => say.noEffect.marksCut(cut) });
  setup.settings.marks = setup.asked.marks = setup.display.marks = marks;
  return setup;
}
