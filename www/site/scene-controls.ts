// The controls that belong to one scene.

import { html, svg, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { MAX_COORDINATE } from "../draw/viewport.js";
import type { Page, SceneName } from "./page.js";
import { group, notice, numberField, segments } from "./widgets.js";

const LEAPS: Record<string, number[]> = { knight: [1, 2], king: [1, 1] };

function rescue(page: Page): TemplateResult {
  const { words, state } = page;
  return group(
    words.show,
    segments(words.views, state.view ?? "first", (view) => page.edit({ view })),
  );
}

/** Where the target stood before a flood removed it. */
let lastTarget: string | undefined;

function path(page: Page): TemplateResult {
  const { words, state } = page;
  const piece = state.piece ?? "knight";
  const leaps = LEAPS[piece] ?? piece.split(",").map(Number);
  const named = piece in words.pieces;

  const chooseSearch = (search: keyof typeof words.searches) => {
    lastTarget = state.to ?? lastTarget;
    // An edit brings a square beyond the board back to its far corner.
    const problem =
      search === "flood" ? { to: undefined } : { search, to: lastTarget ?? "4095,4095" };
    // A mistake has its own kind of search, and a prediction follows only one.
    const predict = search === "compare" ? undefined : state.predict;
    return page.edit({ ...problem, predict, mistake: undefined });
  };
  const choosePiece = ({ target }: Event) =>
    page.edit({ piece: (target as HTMLSelectElement).value }, "piece");
  const leapField = (label: string, axis: number) =>
    numberField(page, {
      label,
      value: String(leaps[axis]),
      place: "piece",
      min: 0,
      max: 7,
      commit: (value) => page.edit({ piece: leaps.with(axis, Number(value)).join() }, "piece"),
    });
  const option = (value: string, label: string) =>
    html`<option value=${value} .selected=${live(value === piece)}>${label}</option>`;

  return html`${group(words.search, segments(words.searches, state.to ? (state.search ?? "") : "flood", chooseSearch))}
    ${group(
      words.piece,
      html`<div class="row">
        <div class="stack">
          <select aria-label=${words.piece} @change=${choosePiece}>
            ${Object.entries(words.pieces).map(([value, label]) => option(value, label))}
            ${option(named ? "3,4" : piece, words.otherLeaper)}
          </select>
          ${named ? "" : html`<div class="row">${words.leap.map(leapField)}</div>`}
        </div>
        ${moveDiagram(
          page,
          piece === "king"
            ? [
                [1, 1],
                [0, 1],
              ]
            : [leaps],
        )}
      </div>
      ${notice(page, "piece")}`,
    )}`;
}

function moveDiagram({ words }: Page, leaps: number[][]): TemplateResult {
  const reach = Math.max(2, ...leaps.flat());
  const side = 2 * reach + 1;
  const offsets = Array.from({ length: side }, (_, place) => place - reach);
  const lands = (x: number, y: number) =>
    leaps.some((leap) => leap.toSorted().join() === [Math.abs(x), Math.abs(y)].sort().join());
  const landings = offsets.flatMap((x) =>
    offsets.filter((y) => lands(x, y)).map((y) => [x + reach, y + reach]),
  );
  const rules = offsets
    .slice(1)
    .map((offset) => `M${offset + reach} 0v${side}M0 ${offset + reach}h${side}`);
  return html`<svg class="moves" viewBox="0 0 ${side} ${side}" role="img" aria-label=${words.moves(landings.length)}>
    <path d=${rules.join("")} />
    ${landings.map(([x = 0, y = 0]) => svg`<rect x=${x + 0.1} y=${y + 0.1} width="0.8" height="0.8" rx="0.22" />`)}
    <circle cx=${side / 2} cy=${side / 2} r="0.34" />
  </svg>`;
}

function infinite(page: Page): TemplateResult {
  const { words, state } = page;
  const fields = (["from", "to"] as const).flatMap((end) => {
    const point = (state[end] ?? "0,0").split(",");
    return ["x", "y"].map((axis, place) =>
      numberField(page, {
        label: `${words.points[end]} ${axis}`,
        value: point[place] ?? "",
        place: "board",
        min: -MAX_COORDINATE,
        max: MAX_COORDINATE,
        commit: (value) => page.edit({ [end]: point.with(place, value).join() }),
      }),
    );
  });
  return html`<div class="row points">${fields}</div>`;
}

export const sceneControls: Record<SceneName, (page: Page) => TemplateResult> = {
  rescue,
  path,
  infinite,
};
