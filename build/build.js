// `npm run build`: sets up, and writes dist/.

import { siteAddress } from "./address.js";
import { setUp } from "./setup.js";
import { buildWasm } from "./wasm.js";

const address = siteAddress(process.env.KNIGHTWAVE_SITE_URL);
setUp();
await buildWasm();
// Imported late: it needs the packages that were just installed.
await (await import("./bundle.js")).bundle(address);
