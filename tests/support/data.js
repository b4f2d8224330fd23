import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const projectPath = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const readData = (name) => readFileSync(projectPath(`tests/data/${name}`), "utf8");

// Other people's data is read in place, and is not part of the project.
const publicFolder = process.env.KNIGHTWAVE_PUBLIC_DATA ?? projectPath("../shared/cases/public");
export const publicPath = (name) => `${publicFolder}/${name}`;
export const needsPublicData = { skip: !existsSync(publicFolder) && "the public data is not here" };

/** `npm run test:quick` takes a sample of the largest sweeps, which `npm test` runs whole. */
export const QUICK = !!process.env.KNIGHTWAVE_QUICK;
