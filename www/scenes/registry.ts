import declared from "scenes:scene";
import type { Attributes } from "../attributes.js";
import type { Scene } from "../story/scene.js";

/** The folders, in the order of the page's tabs. The first is the default. */
export const SCENE_NAMES = ["rescue", "path", "infinite"];

export const SCENES = SCENE_NAMES.map((name) => declared[name] as Scene);

export const sceneNamed = (name: string | null | undefined): Scene =>
  SCENES.find((scene) => scene.name === name) ?? (SCENES[0] as Scene);

/** The scene that attributes name or imply, before they are checked. */
export const sceneFor = (given: Attributes): Scene =>
  sceneNamed(
    given.scene?.normalize("NFKC").trim().toLowerCase() ||
      SCENES.find((scene) => scene.impliedBy?.({}, given))?.name,
  );

/** Every attribute that places a side, with no value. */
export const NO_SIDES: Attributes = Object.fromEntries(
  SCENES.flatMap(({ sides }) => sides.map((name) => [name, undefined])),
);

/** The two sides of one scene are the two sides of any other. */
export function sidesFor(scene: Scene, attributes: Attributes): Attributes {
  const placed = (side: number) =>
    [scene, ...SCENES]
      .map(({ sides }) => attributes[sides[side ? 1 : 0]])
      .find((square) => square !== undefined);
  return Object.fromEntries(scene.sides.map((name, side) => [name, placed(side)]));
}
