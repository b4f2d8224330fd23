// The licence texts of all that the bundles contain.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./shell.js";

/** @typedef {{ name: string, text: string }} Licence */

/**
 * A package that offers a choice is taken under MIT.
 * @param {string} folder a crate's or an npm package's
 * @param {string} [name]
 * @returns {Licence}
 */
export function licenceIn(folder, name = basename(folder)) {
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const choices = files.filter((file) => !/apache/i.test(file));
  if (!files.length) throw new Error(`${name} is bundled, but has no licence file`);
  const texts = (choices.length ? choices : files).map((file) =>
    readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim(),
  );
  return { name, text: texts.join("\n\n") };
}

/**
 * @param {string[]} inputs the files that were bundled, as paths from the project folder
 * @param {Licence[]} crates
 */
export function licenceTexts(inputs, crates) {
  const own = licenceIn(root, "knightwave");
  const packages = new Set(
    inputs.flatMap((path) => /(?<=node_modules\/)(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const rust = own.text.replace(/^Copyright.*/m, "Copyright (c) The Rust Project Contributors");
  /** @type {Map<string, string[]>} */
  const namesByText = new Map();
  for (const { name, text } of [
    own,
    ...[...packages].sort().map((name) => licenceIn(join(root, "node_modules", name), name)),
    { name: "Rust's standard library", text: rust },
    ...crates,
  ])
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  return [...namesByText]
    .map(([text, names]) => `== ${names.join(", ")} ==\n\n${text}\n`)
    .join("\n");
}
