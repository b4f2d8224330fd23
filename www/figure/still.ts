import type { VectorStill } from "../export/vector.js";
import type { Controller } from "./controller.js";

/** All that an image needs of a figure. A `caption` in the slot overrules the attribute. */
export function stillOf({ solution, player, host }: Controller, caption = ""): VectorStill {
  const [{ stage, status, step }, attributes] = [player, host.attributes()];
  const { theme, camera } = stage;
  if (!solution || !theme || status.invalid)
    throw new Error(status.error ?? "no figure is on the page");
  return {
    story: solution.story,
    hide: solution.setup.hide,
    theme,
    camera,
    size: stage.size(),
    step,
    caption: (caption.trim() || (attributes.caption ?? "")).replace(/\s+/g, " ").trim(),
    name: status.words.controls.figure,
    language: status.language,
    adaptive: !status.theme,
    autoplay: "autoplay" in attributes,
    loop: "loop" in attributes,
  };
}
