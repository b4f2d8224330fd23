import type { Narrator } from "../../story/scene.js";

export default { fetchPart: () => import("./infinite.js") } satisfies Narrator;
