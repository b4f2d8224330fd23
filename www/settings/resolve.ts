// Settles what a figure shows: its scene, its defaults, and what overrules what. It needs no wasm.

import { CONTRASTS, type SearchName } from "../board/searches.js";
import { MAX_SMALL_AREA } from "../generated/limits.js";
import { settleClashes, type Wishes, wishesIn, without } from "./clashes.js";
import { clashing, type Dropped, overruled, type Wish, written } from "./dropped.js";
import { readSettings } from "./read.js";
import { Refusal } from "./refusal.js";
import {
  DEFAULT_SCENE,
  type DrawnGrid,
  impliedScene,
  roleNames,
  SAMPLE_SIZE,
  SCENES,
  sceneWithMistake,
  sidesFor,
  takes,
} from "./scenes.js";
import {
  type AttributeName,
  FIGURE,
  type Mistake,
  PROBLEM,
  pick,
  type Question,
  removing,
  SCENE_NAMES,
  type SceneName,
  type Settings,
} from "./schema.js";
import type { Table } from "./table.js";
import { joinedWalls } from "./walls.js";

/** What the reader does with the search. Each excludes the others. */
export type Activity =
  | { kind: "watch" }
  | { kind: "step" }
  | { kind: "predict"; question: Question }
  | { kind: "mistake"; mistake: Mistake }
  | { kind: "race"; rival: SearchName }
  | { kind: "check"; table: Table };

type InScene = Settings & { scene: SceneName };

export interface Resolved {
  /** What the figure obeys. All of its problem is spelled out, but for pieces that have no square. */
  settings: InScene;
  activity: Activity;
  dropped: Dropped[];
}

/** These follow single squares, which takes a board of a limited size. */
const SQUARE_BY_SQUARE: Wishes = {
  table: "any",
  parents: "any",
  view: ["tree"],
  numbers: ["routes"],
  search: CONTRASTS,
  versus: "any",
};

/** A figure is about these, so a scene that does not have one refuses it. */
const ESSENTIAL: Wishes = {
  ...SQUARE_BY_SQUARE,
  mud: "any",
  edges: "any",
  numbers: ["routes", "order"],
};

export function resolve(given: Settings, grid?: DrawnGrid): Resolved {
  const dropped: Dropped[] = [];
  // A mistake takes the pieces of any grid, whatever scene they would ask for.
  const scene =
    given.scene ?? impliedScene(given, given.mistake ? undefined : grid) ?? DEFAULT_SCENE;
  let settings: InScene = { ...given, scene };
  if (given.mistake) settings = inSceneOfMistake(settings, given.mistake, dropped);
  settings = withoutForeign(settings, dropped);
  if (grid) settings = withGrid(settings, grid);

  const settled = settleClashes(withDefaults(settings));
  dropped.push(...settled.dropped);
  // A setting that gave way has its default again.
  settings = withDefaults({ ...settled.settings, scene: settings.scene });
  dropped.push(...tooLargeFor(settings));
  return { settings, activity: activityOf(settings), dropped };
}

function activityOf({ table, mistake, predict, versus, by }: Settings): Activity {
  if (table) return { kind: "check", table };
  if (mistake) return { kind: "mistake", mistake };
  if (predict) return { kind: "predict", question: predict };
  if (versus) return { kind: "race", rival: versus };
  return { kind: by === "square" ? "step" : "watch" };
}

/** A mistake takes the board and the two sides of any scene that has mistakes. */
function inSceneOfMistake(given: InScene, mistake: Mistake, dropped: Dropped[]): InScene {
  const scene = sceneWithMistake(mistake, given.scene);
  const { mistakes, roles } = SCENES[scene];
  const { needs = {} } = mistakes?.[mistake] ?? {};
  const crowded = roleNames(given.scene).find((name) => (given[name]?.length ?? 0) > 1);
  const { mistakes: hasAny, hasGraph } = SCENES[given.scene];
  if (!hasAny || (hasGraph && scene !== given.scene))
    throw new Refusal((say) => say.otherScene(mistake));
  if (crowded && !roles[0]?.many) throw new Refusal((say) => say.severalPieces(mistake, crowded));

  if (given.search && needs.search && given.search !== needs.search) {
    const search: Wish = { name: "search", value: given.search };
    dropped.push(overruled(search, { name: "mistake", value: mistake }));
  }
  // What only the first scene had is no slip of the author's, so it goes without a word.
  const leftBehind = removing(PROBLEM.filter((name) => !takes(scene, name)));
  return { ...given, ...sidesFor(scene, given), ...needs, ...leftBehind, scene };
}

export function hasEffect(scene: SceneName, { name, value }: Wish): boolean {
  if (name === "view" && value === "exact") return !!SCENES[scene].exactView;
  if (name === "view" && value === "first") return true;
  // A graph has no lengths to estimate by.
  if (value === "a-star" && SCENES[scene].hasGraph) return false;
  if (name === "numbers" && (value === "order" || value === "routes"))
    return !SCENES[scene].endless;
  return takes(scene, name);
}

/** The scene's own name for the same side if that is free, or else the scene that has the setting. */
function whatWasMeant(settings: InScene, wish: Wish): string {
  const home = SCENE_NAMES.find((each) => hasEffect(each, wish)) ?? settings.scene;
  const side = (roleNames(home) as AttributeName[]).indexOf(wish.name);
  const ownName = roleNames(settings.scene)[side];
  return ownName && !settings[ownName] ? ownName : `scene="${home}"`;
}

function withoutForeign(given: InScene, dropped: Dropped[]): InScene {
  const { scene } = given;
  const essential = wishesIn(given, ESSENTIAL);
  let settings: Settings = given;
  for (const name of FIGURE) {
    const [wish] = wishesIn(given, { [name]: "any" });
    if (!wish || hasEffect(scene, wish)) continue;
    const meant = whatWasMeant(given, wish);
    const isEssential = essential.some((each) => each.name === name);
    dropped.push(
      isEssential
        ? clashing(
            wish,
            given.mistake
              ? { name: "mistake", value: given.mistake }
              : { name: "scene", value: scene },
          )
        : { wish, why: (say) => say.noEffect.meant(name, meant) },
    );
    settings = without(settings, { name });
  }
  return { ...settings, scene };
}

/** The settings overrule the grid's pieces, and their walls and mud go on top of its own. */
function withGrid(given: InScene, grid: DrawnGrid): InScene {
  const { fromGrid, roles } = SCENES[given.scene];
  const drawn = fromGrid?.(grid) ?? {};
  for (const { name, many } of roles) if (!many) drawn[name] = drawn[name]?.slice(0, 1);
  if (given.moves) drawn.piece = undefined;
  return {
    ...drawn,
    ...pick(given),
    board: grid.size,
    walls: joinedWalls(grid.walls, given.walls),
    mud: joinedWalls(drawn.mud, given.mud),
  };
}

function withDefaults(given: InScene): InScene {
  const { defaults, endless } = SCENES[given.scene];
  const usual = readSettings({ ...defaults, scene: given.scene });
  if (given.moves) usual.piece = undefined;
  const axes = endless || given.axes === "chess" ? undefined : given.axes;
  return {
    ...usual,
    ...(takes(given.scene, "board") && { board: SAMPLE_SIZE }),
    ...pick(given),
    axes,
  };
}

function tooLargeFor(settings: Settings): Dropped[] {
  const { width = 0, height = 0 } = settings.board ?? {};
  if (width * height <= MAX_SMALL_AREA) return [];
  return wishesIn(settings, SQUARE_BY_SQUARE).map((wish) => ({
    wish,
    refused: true,
    why: (say) => say.tooLarge(written(wish), MAX_SMALL_AREA, width, height),
  }));
}
