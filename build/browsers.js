// Finds or installs the browsers that the tests and benchmarks drive.

import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { installed, installFromDebian } from "./installed.js";
import { announce, attempt, fail } from "./shell.js";

/** A browser needs some font. */
const FONTS = "fonts-liberation";

/** Chromium without its windows, in which the tests take half the time. */
const SHELL = "chromium-headless-shell";

/** The path of Chrome or Chromium. */
export function ensureChromium() {
  const find = () =>
    process.env.CHROME_PATH ||
    installed(
      [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
      ["Google Chrome.app/Contents/MacOS/Google Chrome", "Chromium.app/Contents/MacOS/Chromium"],
      "Google/Chrome/Application/chrome.exe",
    ) ||
    [chromium.executablePath()].find(existsSync);
  if (!process.env.CHROME_PATH && !installed([SHELL])) installFromDebian(SHELL, FONTS);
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
  if (!find()) installFromDebian("firefox-esr", FONTS);
  return find();
}

/** The command that starts WebKit's driver, or undefined where it is absent and cannot be installed. */
export function ensureWebKit() {
  const find = () => {
    const [display, driver] = ["xvfb-run", "WebKitWebDriver"].map((name) => installed([name]));
    return display && driver ? [display, "--auto-servernum", driver] : undefined;
  };
  if (!find()) installFromDebian("webkit2gtk-driver", "xvfb", "xauth", FONTS);
  return find();
}

/** @param {string[]} [args] */
export function launchChromium(args = []) {
  return chromium.launch({ executablePath: ensureChromium(), args: ["--disable-quic", ...args] });
}
