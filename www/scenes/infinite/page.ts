import { MAX_COORDINATE } from "../../generated/limits.js";
import { html } from "../../lit/index.js";
import type { Settings } from "../../settings/schema.js";
import type { Square } from "../../types.js";
import type { ScenePage } from "../page.js";

export const infinitePage: ScenePage = {
  intro: (_, words) => words.scenes.infinite.intro,
  controls({ words, settings, edit, numberField }) {
    const pointOf = (now: Settings, end: "from" | "to"): Square => now[end]?.[0] ?? [0, 0];
    const ends = ["from", "to"] as const;
    const fields = ends.flatMap((end) =>
      ["x", "y"].map((name, axis) =>
        numberField({
          label: `${words.scenes.infinite[end]} ${name}`,
          value: pointOf(settings, end)[axis],
          area: "board",
          min: -MAX_COORDINATE,
          max: MAX_COORDINATE,
          commit: (value) => edit((now) => ({ [end]: [pointOf(now, end).with(axis, value)] })),
        }),
      ),
    );
    const isLong = ends
      .flatMap((end) => pointOf(settings, end))
      .some((value) => Math.abs(value) >= 1e11);
    return html`<div class="points ${isLong ? "long" : ""}">${fields}</div>`;
  },
};
