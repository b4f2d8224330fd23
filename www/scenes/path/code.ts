import type { SceneCode } from "../../code/routine.js";
import { cpp } from "./programs/cpp.js";
import { python } from "./programs/python.js";

export default { python, cpp } satisfies SceneCode;
