// What an exercise needs of the problem, before that is read.

import teachings from "scenes:teaching";
import {
  NO_SIDES,
  placeNames,
  SCENE_NAMES,
  SCENES,
  sceneFor,
  sceneNamed,
  sidesFor,
} from "../scenes/registry.js";
import { Reader } from "../story/reader.js";
import { MISTAKES, type Source } from "../story/scene.js";
import type { Words } from "../words/en.js";
import type { Language } from "../words/phrase.js";
import { en } from "./words.js";
import { zh } from "./words.zh.js";

export function adjust(source: Source, words: Words, language: Language): Source {
  const given = source.attributes;
  const reader = new Reader(given, words);
  const mistake = reader.choice("mistake", MISTAKES);
  const scene = mistake && SCENES.find(({ name }) => teachings[name]?.mistakes[mistake]);
  const declared = scene && teachings[scene.name]?.mistakes[mistake];
  if (!declared) {
    // A prediction is about one search, and the other would give it away.
    const racing = given.predict?.trim() && given.search?.trim().toLowerCase() === "compare";
    return racing ? { ...source, attributes: { ...given, search: "two-way" } } : source;
  }

  // Another scene lends only two single squares.
  const home = sceneFor(given);
  const several = placeNames(home).find((name) => given[name]?.includes(";"));
  const say = { en, zh }[language].errors;
  if (!home.endless && !Object.keys(teachings[home.name]?.mistakes ?? {}).length)
    throw new Error(say.scene(mistake));
  if (several && !scene.places[0]?.many) throw new Error(say.several(mistake, several));

  const needs = { ...declared.needs, versus: undefined, scene: scene.name };
  const own = Object.entries(given).some(
    ([name, value]) =>
      value && (name in NO_SIDES || name === "board" || name === "walls" || name === "mud"),
  );
  if (
    (!own && source.text === undefined) ||
    sceneNamed(reader.choice("scene", SCENE_NAMES)).endless
  ) {
    const piece = given.piece ? { piece: given.piece } : {};
    return { attributes: { ...given, ...declared.counterexample, ...piece, ...needs } };
  }
  return { ...source, attributes: { ...given, ...sidesFor(scene, given), ...needs } };
}
