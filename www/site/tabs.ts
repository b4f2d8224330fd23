// Switching scenes. Each keeps its own problem, and a board that the user has made goes along.

import type { Attributes } from "../attributes.js";
import { sceneNamed, sidesFor } from "../scenes/registry.js";
import type { Scene } from "../story/scene.js";
import { prefersStillness } from "../timing.js";
import { type Page, type Panel, pageOf } from "./page.js";
import { isReturning, keep, kept } from "./tab-memory.js";

const opening = (scene: Scene): Attributes => ({
  scene: scene.name,
  ...(innerWidth < 560 ? pageOf(scene).narrow : undefined),
  autoplay: "",
});

interface Memory {
  scenes: Record<string, Attributes>;
  last?: string;
  /** The latest scene that has a board. Its board is the one that goes along. */
  lastBounded?: string;
}

const memory = kept<Memory>("scenes") ?? { scenes: {} };

/** A judge case is only watched, and leaves each scene's own problem alone. */
export function remember(page: Page): void {
  const { step, camera, ...problem } = page.state;
  if (page.panel || !problem.scene) return;
  memory.scenes[problem.scene] = problem;
  memory.last = problem.scene;
  if (problem.board) memory.lastBounded = problem.scene;
  keep("scenes", memory);
}

/** What a page with no link opens on. */
export function firstProblem(): Attributes {
  const last = isReturning() && memory.last && memory.scenes[memory.last];
  return last ? { ...last, autoplay: "" } : opening(sceneNamed(undefined));
}

export async function switchScene(page: Page, scene: Scene): Promise<void> {
  if (!page.panel && page.scene === scene) return;
  setPanel(page, undefined);
  const own = memory.scenes[scene.name];
  const other = memory.lastBounded && memory.scenes[memory.lastBounded];
  if (scene.endless || !other || other === own)
    return page.open({ ...(own ?? opening(scene)), autoplay: "" });

  const carried = {
    ...(own?.board === other.board ? {} : sidesFor(scene, other)),
    board: other.board,
    walls: other.walls,
  };
  const blank = Object.fromEntries(Object.keys(page.state).map((name) => [name, undefined]));
  if (!(await page.edit({ ...blank, ...own, ...carried, scene: scene.name }))) return;
  if (prefersStillness()) return;
  page.figure.step = 0;
  page.figure.play();
}

function setPanel(page: Page, panel: Panel | undefined): void {
  page.panel = panel;
  keep("judging", !!panel);
  page.refresh();
}

let judge: Panel | undefined;

export const openJudge = (page: Page): Promise<boolean> =>
  page.attempt("intro", async () => {
    const { JudgePanel } = await import("./judge/panel.js");
    judge ??= new JudgePanel(page);
    setPanel(page, judge);
  });

export async function reopenJudge(page: Page): Promise<void> {
  if (isReturning() && kept("judging")) await openJudge(page);
  else setPanel(page, undefined);
}
