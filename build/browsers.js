// Finds or installs the browsers that the tests and benchmarks drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { announce, attempt, fail } from "./shell.js";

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
function installed(commands, macApps = [], windowsPath) {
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
function installFromDebian(...names) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return;
  announce(`Installing Debian's ${names.join(", ")}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"], { env });
  attempt("apt-get", ["install", "-qq", "--no-install-recommends", ...names, "fonts-liberation"], {
    env,
  });
}

/** The path of Chrome or Chromium. */
export function ensureChromium() {
  const find = () =>
    process.env.CHROME_PATH ||
    installed(
      ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
      ["Google Chrome.app/Contents/MacOS/Google Chrome", "Chromium.app/Contents/MacOS/Chromium"],
      "Google/Chrome/Application/chrome.exe",
    ) ||
    [chromium.executablePath()].find(existsSync);
  if (!find()) installFromDebian("chromium");
  if (!find()) {
    announce("Downloading Playwright's Chromium");
    attempt(process.execPath, [
      "node_modules/playwright-core/cli.js",
      "install",
      "chromium",
      "--no-shell",
    ]);
  }
  return (
    find() ?? fail("The browser tests need Chrome or Chromium: install one, or set CHROME_PATH.")
  );
}

/** The path of Firefox, or undefined where it is absent and cannot be installed. */
export function ensureFirefox() {
  const find = () =>
    process.env.FIREFOX_PATH ||
    installed(
      ["firefox", "firefox-esr"],
      ["Firefox.app/Contents/MacOS/firefox"],
      "Mozilla Firefox/firefox.exe",
    );
  if (!find()) installFromDebian("firefox-esr");
  return find();
}

/** The command that starts WebKit's driver, or undefined where it is absent and cannot be installed. */
export function ensureWebKit() {
  const find = () => {
    const [display, driver] = ["xvfb-run", "WebKitWebDriver"].map((name) => installed([name]));
    return display && driver ? [display, "--auto-servernum", driver] : undefined;
  };
  if (!find()) installFromDebian("webkit2gtk-driver", "xvfb", "xauth");
  return find();
}

/** @param {string[]} [args] */
export function launchChromium(args = []) {
  return chromium.launch({ executablePath: ensureChromium(), args: ["--disable-quic", ...args] });
}
