import type { Narrator } from "../../story/scene.js";

export default { fetchPart: () => import("./path.js") } satisfies Narrator;
