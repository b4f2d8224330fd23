// Finding a program on this machine, and installing one where that is allowed.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { announce, attempt } from "./shell.js";

const programFolders = [
  process.env.PROGRAMFILES,
  process.env["PROGRAMFILES(X86)"],
  process.env.LOCALAPPDATA,
];

/**
 * @param {string[]} commands names to look for on the PATH
 * @param {string[]} [macApps]
 * @param {string} [windowsPath] below a program folder
 */
export function installed(commands, macApps = [], windowsPath) {
  const path = (process.env.PATH ?? "").split(delimiter);
  return [
    ...commands.flatMap((command) => path.map((folder) => join(folder, command))),
    ...macApps.map((app) => `/Applications/${app}`),
    ...programFolders.flatMap((folder) =>
      folder && windowsPath ? [join(folder, windowsPath)] : [],
    ),
  ].find(existsSync);
}

/** @param {string[]} names */
export function installFromDebian(...names) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return;
  announce(`Installing Debian's ${names.join(", ")}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"], { env });
  attempt("apt-get", ["install", "-qq", "--no-install-recommends", ...names], {
    env,
  });
}
