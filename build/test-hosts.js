// `npm run test:hosts`: the packed package in other people's tools and browsers, and then the oldest
// Rust, Node and Firefox.

import "./build.js";
import { installed } from "./installed.js";
import { installPackages } from "./setup.js";
import { announce, run, runNodeTests } from "./shell.js";

// Imported late: it needs the packages that the build installs.
const { ensureChromium, ensureFirefox, ensureWebKit } = await import("./browsers.js");

announce("Host tests");
installPackages("tests/hosts");
ensureChromium();
ensureFirefox();
ensureWebKit();
runNodeTests("tests/hosts");

if (installed(["micromamba"])) run("bash", [".ci/floors"]);
else console.error("THE OLDEST RUST, NODE AND FIREFOX WERE NOT TESTED: install micromamba.");
