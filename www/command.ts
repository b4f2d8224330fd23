#!/usr/bin/env node
// `knightwave-svg LINK`: prints a figure's SVG.

import { renderSvg } from "./render.js";
import { readFragment } from "./settings/link.js";

/** As much of Node as this needs. */
declare const process: {
  argv: string[];
  exitCode: number;
  stdout: { write(text: string): void; on(event: "error", handle: () => void): void };
};

const USAGE = `Usage: knightwave-svg 'LINK-OR-FRAGMENT' > figure.svg

Prints the figure of a knightwave link as SVG. With "autoplay" in the link, it plays.
Example: knightwave-svg 'board=8&king=a1&knight=h8&step=2'`;

async function run([link, ...more]: string[]): Promise<number> {
  if (link === "--help" || link === "-h") {
    console.log(USAGE);
    return 0;
  }
  if (!link || link.startsWith("-") || more.length) {
    console.error(USAGE);
    return 2;
  }
  try {
    const isBare = /^(https?|file):[^#]*$/.test(link);
    const attributes = readFragment(isBare ? "" : link.replace(/^[^#=]*(\?[^#]*)?#/, ""));
    // A reader such as `head` may close the pipe early.
    process.stdout.on("error", () => {});
    process.stdout.write(`${await renderSvg(attributes)}\n`);
    return 0;
  } catch (error) {
    console.error(`knightwave-svg: ${(error as Error).message}`);
    return 1;
  }
}

process.exitCode = await run(process.argv.slice(2));
