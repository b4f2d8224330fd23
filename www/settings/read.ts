// Attributes become typed settings. Nothing after this looks at their text.

import type { Layout } from "../board/axes.js";
import { type Dropped, written } from "./dropped.js";
import { quoted, refuseValue } from "./refusal.js";
import {
  DEFAULT_SCENE,
  type DrawnGrid,
  impliedScene,
  ROLES,
  roleNames,
  SAMPLE_SIZE,
  SCENES,
  sceneWithMistake,
  takes,
} from "./scenes.js";
import {
  ATTRIBUTES,
  type AttributeName,
  type Attributes,
  entryOf,
  isFlag,
  layoutOf,
  pick,
  type SceneName,
  type Settings,
} from "./schema.js";
import { parseFlag } from "./syntax.js";

/** One setting. A blank one counts as absent, unless it is a flag. */
export function readSetting<Name extends AttributeName>(
  name: Name,
  attributes: Attributes,
  layout?: Layout,
  single = false,
): Settings[Name] {
  const text = attributes[name];
  if (text === undefined || (!text.trim() && !isFlag(name))) return undefined;
  return entryOf(name).syntax.read(text, { name, layout, single }) as Settings[Name];
}

/** The scene that attributes name or imply. */
export const sceneOf = (attributes: Attributes, grid?: DrawnGrid): SceneName =>
  readSetting("scene", attributes) ?? impliedScene(attributes, grid) ?? DEFAULT_SCENE;

/**
 * A figure that says nothing of a board shows its scene's sample, or its mistake's counterexample.
 * An empty attribute takes away its part of the sample.
 */
export function withSample(given: Attributes): Attributes {
  const scene = sceneOf(given);
  const { sample, endless, mistakes, hasGraph } = SCENES[scene];
  if (hasGraph)
    return given.edges?.trim() ? given : { ...sample, ...pick(given), edges: sample?.edges };
  const mistake = readSetting("mistake", given);
  const hasBoard = [...ROLES, "board", "walls", "mud"].some((name) => given[name as AttributeName]);
  if (mistake && (endless || (mistakes && !hasBoard))) {
    const home = sceneWithMistake(mistake);
    const counterexample = SCENES[home].mistakes?.[mistake]?.counterexample;
    const piece = given.piece || given.moves ? given.piece : counterexample?.piece;
    return { ...given, ...counterexample, piece, scene: home };
  }
  const hasPieces = (mistake ? ROLES : roleNames(scene)).some((name) => given[name]);
  const isBare = !given.board && given.walls === undefined && !hasPieces;
  return isBare ? { ...sample, ...pick(given), board: sample?.board } : given;
}

/** The board that the attributes' pairs are counted on. An endless scene has none. */
export function layoutFor(attributes: Attributes, grid?: DrawnGrid): Layout | undefined {
  const axes = readSetting("axes", attributes);
  const { endless, hasGraph, sample } = SCENES[sceneOf(attributes, grid)];
  if (hasGraph)
    return layoutOf({
      edges: readSetting("edges", attributes) ?? readSetting("edges", { ...sample }),
    });
  if (!endless)
    return layoutOf({ board: readSetting("board", attributes) ?? grid?.size ?? SAMPLE_SIZE, axes });
  if (axes && axes !== "chess" && axes !== "x-y")
    refuseValue("axes", axes, ({ expected }) => expected.endless);
  return undefined;
}

/**
 * The named attributes as settings, in the light of all the others. It throws a `Refusal` for the
 * first bad value, but passes over squares and boards that the scene has no use for.
 */
export function readSettings(
  attributes: Attributes,
  names: readonly AttributeName[] = ATTRIBUTES,
  grid?: DrawnGrid,
): Settings {
  const scene = sceneOf(attributes, grid);
  const layout = layoutFor(attributes, grid);
  const settings: Record<string, unknown> = {};
  for (const name of names) {
    if (attributes[name] === undefined) continue;
    const single = SCENES[scene].roles.some((role) => role.name === name && !role.many);
    try {
      settings[name] = readSetting(name, attributes, layout, single);
    } catch (error) {
      const isAboutTheBoard =
        ["searched", "board"].includes(entryOf(name).only ?? "") ||
        [...ROLES, "positions"].includes(name);
      if (takes(scene, name) || !isAboutTheBoard) throw error;
    }
  }
  return settings;
}

/** Flags whose text is neither true nor false. Saved posts may hold them, so they are not refused. */
export function unclearFlags(attributes: Attributes): Dropped[] {
  return ATTRIBUTES.filter(isFlag).flatMap((name) => {
    const text = attributes[name];
    if (text === undefined || parseFlag(text, name) !== undefined) return [];
    const wish = { name, value: quoted(text) };
    return { wish, why: (say) => say.noEffect.notAFlag(written(wish)) } satisfies Dropped;
  });
}
