import type { VectorStill } from "../export/vector.js";
import { readSetting } from "../settings/read.js";
import type { Controller } from "./controller.js";

/** All that an image needs of a figure. A caption in the slot overrules the attribute. */
export function stillOf({ shown, player, host }: Controller, slotted = ""): VectorStill {
  const { stage, status, step, loop } = player;
  const { theme, camera } = stage;
  const solution = shown.awake;
  if (!solution || !theme || status.invalid)
    throw new Error(status.error ?? "no figure is on the page");
  const { hide, caption } = solution.setup.display;
  return {
    story: solution.story,
    step,
    hide,
    theme,
    camera,
    size: stage.size(),
    caption: (slotted.trim() || caption).replace(/\s+/g, " ").trim(),
    words: status.words.on(solution.setup.problem.layout),
    adaptive: !status.theme,
    autoplay: !!readSetting("autoplay", host.attributes()),
    loop,
  };
}
