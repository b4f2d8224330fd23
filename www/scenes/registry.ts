import declared from "scenes:scene";
import type { AttributeName, Attributes } from "../attributes.js";
import type { Drawing } from "../generated/engine.js";
import type { Drawn, Scene } from "../story/scene.js";

/** The folders, in the order of the page's tabs. The first is the default. */
export const SCENE_NAMES = ["rescue", "path", "escape", "infinite"];

export const SCENES = SCENE_NAMES.map((name) => declared[name] as Scene);

export const sceneNamed = (name: string | null | undefined): Scene =>
  SCENES.find((scene) => scene.name === name) ?? (SCENES[0] as Scene);

export const placeNames = ({ places }: Scene): AttributeName[] => places.map(({ name }) => name);

export function drawnIn({ pieces, scene, piece, mud }: Drawing): Drawn {
  const present = Object.entries(pieces).filter(([, squares]) => squares.length);
  return { ...Object.fromEntries(present), scene, piece, mud };
}

export function impliedScene(drawn: Drawn, given: Attributes): string | undefined {
  const asked = SCENES.find((scene) => scene.impliedBy?.(drawn, given));
  if (asked || !drawn.scene) return asked?.name;
  // A grid that holds no piece leaves the scene to the attributes that place one.
  return SCENES.find((scene) => placeNames(scene).some((name) => given[name]))?.name ?? drawn.scene;
}

/** The scene that attributes name or imply, before they are checked. */
export const sceneFor = (given: Attributes): Scene =>
  sceneNamed(given.scene?.normalize("NFKC").trim().toLowerCase() || impliedScene({}, given));

/** Every attribute that places something, with no value. */
export const NO_SIDES: Attributes = Object.fromEntries(
  SCENES.flatMap(({ places }) => places.map(({ name }) => [name, undefined])),
);

/** The two sides of one scene are the two sides of any other. Where it takes one square, the first. */
export function sidesFor(scene: Scene, attributes: Attributes): Attributes {
  const placed = (side: number) =>
    [scene, ...SCENES]
      .map(({ places }) => places[side] && attributes[places[side].name])
      .find((squares) => squares !== undefined);
  return Object.fromEntries(
    scene.places.map(({ name, many }, side) => {
      const squares = side < 2 ? placed(side) : undefined;
      return [name, many ? squares : squares?.split(";", 1)[0]];
    }),
  );
}
