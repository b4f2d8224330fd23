// What the tools refuse before they begin: settings that clash, and boards that are too large.

import { isContrast } from "../engine/contrasts.js";
import { MAX_SMALL_AREA } from "../generated/limits.js";
import { clashIn, type Setting } from "../story/clashes.js";
import { tidy } from "../story/reader.js";
import type { Context, Source } from "../story/scene.js";
import type { TeachWords } from "./words.js";

const written = ([name, value]: Setting): string => (value ? `${name}="${value}"` : name);

export function refuseMisfits(
  { setup, reader }: Context,
  source: Source,
  { errors }: TeachWords,
): void {
  const { scene, size, attributes, numbers } = setup;
  const search = tidy(source.attributes.search ?? "");
  const when = (applies: unknown, setting: Setting): Setting[] => (applies ? [setting] : []);
  const logged = [
    ...when(attributes.parents !== undefined, ["parents", ""]),
    ...when(tidy(attributes.view ?? "") === "tree", ["view", "tree"]),
    ...when(numbers === "routes", ["numbers", numbers]),
  ];
  const weighed = [
    ...when(isContrast(search), ["search", search]),
    ...when(source.attributes.versus, ["versus", ""]),
    ...when(source.attributes.mud, ["mud", ""]),
  ];

  if (!size && numbers === "order") reader.refuse("numbers", numbers, errors.order);
  // An edit or a mistake may lead to another scene, and leaves these behind.
  const isStray = !scene.options.includes("versus") && !source.editing && !setup.mistake;
  const tabled = when(attributes.table, ["table", ""]);
  const [foreign] = [
    ...(size ? [] : logged),
    ...(scene.options.includes("versus") || setup.mistake ? [] : tabled),
    ...(isStray ? weighed : []),
  ];
  if (foreign) throw new Error(errors.clash(written(foreign), written(["scene", scene.name])));
  const clash = clashIn(attributes);
  if (clash) throw new Error(errors.clash(written(clash[0]), written(clash[1])));

  const [limited] = [
    ...tabled,
    ...logged,
    ...when(isContrast(attributes.search), ["search", search]),
    ...when(attributes.versus, ["versus", ""]),
  ];
  if (limited && size && size.width * size.height > MAX_SMALL_AREA)
    throw new Error(errors.tooLarge(written(limited), size.width, size.height));
}
