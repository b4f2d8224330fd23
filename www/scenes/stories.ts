// Each scene's part in a figure.

import type { SceneCode } from "../code/routine.js";
import type { SceneName } from "../settings/schema.js";
import type { Narrator } from "../story/scene.js";
import * as escapeCode from "./escape/code.js";
import * as escapeStory from "./escape/story.js";
import { teach as teachEscape } from "./escape/teaching.js";
import * as infiniteStory from "./infinite/story.js";
import { cpp as pathInCpp } from "./path/programs/cpp.js";
import { python as pathInPython } from "./path/programs/python.js";
import * as pathStory from "./path/story.js";
import { teach as teachPath } from "./path/teaching.js";
import * as rescueCode from "./rescue/code.js";
import * as rescueStory from "./rescue/story.js";
import { teach as teachRescue } from "./rescue/teaching.js";

/** A graph is told as a path is. */
const path = { ...pathStory, teach: teachPath, code: { python: pathInPython, cpp: pathInCpp } };

export const NARRATORS: Record<SceneName, Narrator & { code?: SceneCode }> = {
  rescue: { ...rescueStory, teach: teachRescue, code: rescueCode },
  path,
  escape: { ...escapeStory, teach: teachEscape, code: escapeCode },
  infinite: infiniteStory,
  graph: path,
};
