import type { Narrator } from "../../story/scene.js";

export default { fetchPart: () => import("./escape.js") } satisfies Narrator;
