// `npm run build`: sets up, and writes dist/.

import { setUp } from "./setup.js";
import { buildWasm } from "./wasm.js";

setUp();
await buildWasm();
// Imported late: it needs the packages that were just installed.
await (await import("./bundle.js")).bundle();
