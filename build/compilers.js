// Finds or installs what runs the figures' programs in the tests.

import { installed, installFromDebian } from "./installed.js";

/**
 * @param {string[]} commands
 * @param {string} debianPackage
 */
function ensure(commands, debianPackage) {
  const find = () => installed(commands.flatMap((command) => [command, `${command}.exe`]));
  if (!find()) installFromDebian(debianPackage);
  return find();
}

/** The path of Python 3, or undefined where it is absent and cannot be installed. */
export const ensurePython = () => ensure(["python3"], "python3");

/** Likewise for a C++ compiler. */
export const ensureCpp = () => ensure(["g++", "clang++"], "g++");
