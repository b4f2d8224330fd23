// Which settings each scene takes, their defaults, and the problem that they pose.

import type { Layout } from "../board/axes.js";
import type { Size } from "../board/squares.js";
import { USUAL_MUD_COST } from "../generated/limits.js";
import type { Piece, Side, Square } from "../types.js";
import {
  type AttributeName,
  type Attributes,
  entryOf,
  type Mistake,
  SCENE_NAMES,
  type SceneName,
  type Settings,
} from "./schema.js";
import type { NamedPiece } from "./syntax.js";
import type { Walls } from "./walls.js";

/** A setting that puts pieces on the board. */
export interface Role {
  name: Side;
  /** Whether it may be left out, once the first role is given. */
  optional?: boolean;
  /** Whether it takes several squares, which its tool adds and removes. */
  many?: boolean;
}

/** What a grid holds. A plain text board names no scene and no piece. */
export interface DrawnGrid {
  size: Size;
  squares: Partial<Record<Side, Square[]>>;
  walls: Walls | undefined;
  mud: Walls | undefined;
  scene: SceneName | undefined;
  piece: NamedPiece | undefined;
}

/** Which settings are given, as text or as values. */
type Given = Attributes | Settings;

export interface Scene {
  /** The first two are where its two sides start. */
  roles: Role[];
  /** Its other settings, of those that a scene must list. */
  options: AttributeName[];
  /** What a figure spells out where it is not given. */
  defaults?: Attributes;
  /** What the bare tag shows. */
  sample?: Attributes;
  /** Set where it has no board. A grid that is opened on it goes to the scene named. */
  endless?: { gridsGoTo: SceneName };
  /** Set where it has a graph's nodes in place of a board's squares. */
  hasGraph?: boolean;
  /** Whether it has `view="exact"`. */
  exactView?: boolean;
  /** What each of its mistakes needs of the problem, and a problem on which it fails. */
  mistakes?: Partial<Record<Mistake, { needs: Settings; counterexample?: Attributes }>>;
  /** Whether a grid's pieces or the settings ask for it, where no scene is named. */
  impliedBy?(drawn: DrawnGrid["squares"], given: Given): boolean;
  /** The settings that a grid's pieces stand for. */
  fromGrid?(grid: DrawnGrid): Settings;
  /** Its part of the problem, besides the board and the pieces' squares. */
  pose(settings: Settings): object;
}

/** The board of a figure that names none. */
export const SAMPLE_SIZE: Size = { width: 26, height: 14 };
const SAMPLE_WALLS = "j1-k6 o9-p14 e11-f11 f12 t4-u4";

/** `resolve` has left only one of the two, and a scene's default where neither was given. */
export const pieceOf = ({ piece, moves }: Settings): Piece => (moves ? { moves } : piece) as Piece;

const DECLARED = {
  rescue: {
    roles: [{ name: "king" }, { name: "knight" }],
    options: ["deadline"],
    sample: { walls: SAMPLE_WALLS, deadline: "10" },
    exactView: true,
    mistakes: {
      touch: {
        needs: {},
        counterexample: { board: "6x3", king: "f2", knight: "a1", walls: "d3 c2-e2" },
      },
    },
    impliedBy: (drawn) => !!(drawn.king && drawn.knight),
    fromGrid: ({ squares: { king, knight, from, to } }) => ({
      king: king ?? to,
      knight: knight ?? from,
    }),
    pose: ({ deadline }) => ({ deadline }),
  },

  path: {
    roles: [
      { name: "from", many: true },
      { name: "to", many: true, optional: true },
    ],
    options: ["piece", "moves", "search", "versus", "mud-cost", "mud", "table"],
    defaults: { piece: "knight", search: "two-way" },
    sample: { walls: SAMPLE_WALLS },
    mistakes: {
      alternate: {
        needs: { search: "two-way" },
        counterexample: { board: "5x4", from: "e1", to: "b4", piece: "king" },
      },
      stack: {
        needs: { search: "one-way" },
        counterexample: { board: "6", from: "a1", to: "f3", piece: "knight" },
      },
      "late-mark": {
        needs: { search: "one-way" },
        counterexample: { board: "5", from: "a1", to: "e5", piece: "0,1" },
      },
    },
    impliedBy(drawn, given) {
      if (drawn.fire || given.fire || given.edges) return false;
      return !!(drawn.from || drawn.to || (given.from && !given.king && !given.knight));
    },
    fromGrid({ squares: { king, knight, from, to }, piece, mud }) {
      // Without a start, a chessman is both the start and the piece.
      const chessman = knight ? "knight" : king && "king";
      return {
        from: from ?? knight ?? king,
        to: to ?? (from || knight ? king : undefined),
        piece: piece ?? (from ? undefined : chessman),
        mud,
      };
    },
    pose: (settings) => ({
      piece: pieceOf(settings),
      search: settings.search as NonNullable<Settings["search"]>,
      mudCost: settings["mud-cost"] ?? USUAL_MUD_COST,
    }),
  },

  escape: {
    roles: [
      { name: "from" },
      { name: "fire", many: true, optional: true },
      { name: "to", many: true, optional: true },
    ],
    options: ["piece", "moves", "fire-piece"],
    defaults: { piece: "0,1" },
    sample: {
      board: "25x13",
      from: "l7",
      fire: "c10;w2",
      walls: "a1-y1 a13-e13 g13-y13 a2-a12 y2 y4-y10 y12 h2-h6 h10-h12 o10-o12 l4-x4 s5-s8 v8-x8",
    },
    impliedBy: (drawn, given) => !!(drawn.fire || given.fire),
    fromGrid: ({ squares: { from, knight, king, fire, to }, piece }) => ({
      from: from ?? knight ?? king,
      fire,
      to,
      piece,
    }),
    pose: (settings) => ({ piece: pieceOf(settings), firePiece: settings["fire-piece"] }),
  },

  infinite: {
    roles: [{ name: "from" }, { name: "to" }],
    options: [],
    defaults: { from: "0,0", to: "90,-14" },
    endless: { gridsGoTo: "path" },
    pose: () => ({}),
  },

  graph: {
    roles: [
      { name: "from", many: true },
      { name: "to", many: true, optional: true },
    ],
    options: ["edges", "directed", "positions", "search", "versus"],
    defaults: { search: "one-way" },
    sample: { edges: "A-B; A-C; B-D; C-D; C-E; D-F; E-F; E-G; F-H; G-H", to: "H" },
    hasGraph: true,
    mistakes: {
      alternate: { needs: { search: "two-way" } },
      stack: { needs: { search: "one-way" } },
      "late-mark": { needs: { search: "one-way" } },
    },
    impliedBy: (_, given) => !!given.edges,
    // It is told as a path is, whose piece here takes plain steps.
    pose: (settings) => ({
      piece: [0, 1] as Piece,
      search: settings.search as NonNullable<Settings["search"]>,
    }),
  },
} satisfies Record<SceneName, Scene>;

export const SCENES: Record<SceneName, Scene> = DECLARED;
export const [DEFAULT_SCENE] = SCENE_NAMES;

/** The squares of each of a scene's roles. A path's targets start side 1, and a flood has none. */
export type Placed = [first: [Square, ...Square[]], second: Square[], ...more: Square[][]];

/** What is solved, besides the walls. An endless scene has no layout. */
export type Problem<Name extends SceneName = SceneName> = {
  [Each in Name]: { scene: Each; layout: Layout | undefined; placed: Placed } & ReturnType<
    (typeof DECLARED)[Each]["pose"]
  >;
}[Name];

export const roleNames = (scene: SceneName): Side[] => SCENES[scene].roles.map(({ name }) => name);

/** Every setting that puts pieces on the board, in any scene. */
export const ROLES: Side[] = [...new Set(SCENE_NAMES.flatMap(roleNames))];

/** Whether a setting has an effect in a scene. */
export function takes(sceneName: SceneName, name: AttributeName): boolean {
  const { roles, options, endless, hasGraph } = SCENES[sceneName];
  const { only } = entryOf(name);
  if (only === "listed") return options.includes(name) || roles.some((role) => role.name === name);
  if (hasGraph) return only !== "board" && name !== "axes";
  return !only || !endless;
}

/** The scene that a grid or the settings ask for, if any. */
export function impliedScene(given: Given, grid?: DrawnGrid): SceneName | undefined {
  const asked = SCENE_NAMES.find((name) => SCENES[name].impliedBy?.(grid?.squares ?? {}, given));
  if (asked || !grid?.scene) return asked;
  // A grid that holds no piece leaves the scene to the settings that place one.
  return SCENE_NAMES.find((name) => roleNames(name).some((role) => given[role])) ?? grid.scene;
}

/** The first scene that has a mistake, unless the `own` one has it too. */
export const sceneWithMistake = (mistake: Mistake, own: SceneName = DEFAULT_SCENE): SceneName =>
  [own, ...SCENE_NAMES].find((name) => SCENES[name].mistakes?.[mistake]) as SceneName;

/** The pieces of any scene's two sides, as those of this one. Where it takes one square, the first. */
export function sidesFor(scene: SceneName, settings: Settings): Settings {
  const sides: Settings = {};
  for (const [side, { name, many }] of SCENES[scene].roles.slice(0, 2).entries()) {
    const names = [scene, ...SCENE_NAMES].map((each) => roleNames(each)[side] as Side);
    const squares = names.map((each) => settings[each]).find(Boolean);
    sides[name] = many ? squares : squares?.slice(0, 1);
  }
  return sides;
}
