// Switching scenes. Each keeps its own problem, and a board that the user has made goes along.

import type { Attributes } from "../attributes.js";
import { prefersStillness } from "../timing.js";
import type { Page, Panel, SceneName } from "./page.js";
import { isReturning, keep, kept } from "./tab-memory.js";

/** A phone is tall and narrow, so it opens on a board whose numbers fit. */
const NARROW_BOARD = { board: "12x12", walls: "f1-g4 g9-h12 b9-c9 j4-k4" };
const NARROW: Partial<Record<SceneName, Attributes>> = {
  rescue: { ...NARROW_BOARD, king: "a2", knight: "l11", deadline: "7" },
  path: { ...NARROW_BOARD, from: "a2", to: "l11" },
};

export const opening = (scene: SceneName): Attributes => ({
  scene,
  ...(innerWidth < 560 ? NARROW[scene] : undefined),
  autoplay: "",
});

interface Memory {
  scenes: Partial<Record<SceneName, Attributes>>;
  last?: SceneName;
  /** The rescue or the path, whichever was seen later. Its board is the one that goes along. */
  lastBounded?: SceneName;
}

const memory = kept<Memory>("scenes") ?? { scenes: {} };

/** A judge case is only watched, and leaves each scene's own problem alone. */
export function remember(page: Page): void {
  const { step, camera, ...problem } = page.state;
  if (page.panel || !problem.scene) return;
  memory.scenes[page.scene] = problem;
  memory.last = page.scene;
  if (problem.board) memory.lastBounded = page.scene;
  keep("scenes", memory);
}

/** What a page with no link opens on. */
export function firstProblem(): Attributes {
  const last = isReturning() && memory.last && memory.scenes[memory.last];
  return last ? { ...last, autoplay: "" } : opening("rescue");
}

export async function switchScene(page: Page, scene: SceneName): Promise<void> {
  if (!page.panel && page.scene === scene) return;
  setPanel(page, undefined);
  const own = memory.scenes[scene];
  const other = memory.lastBounded && memory.scenes[memory.lastBounded];
  if (scene === "infinite" || !other || other === own)
    return page.open({ ...(own ?? opening(scene)), autoplay: "" });

  const [first, second] = [other.king ?? other.from, other.knight ?? other.to];
  const ends = scene === "rescue" ? { king: first, knight: second } : { from: first, to: second };
  const carried = {
    ...(own?.board === other.board ? {} : ends),
    board: other.board,
    walls: other.walls,
  };
  const blank = Object.fromEntries(Object.keys(page.state).map((name) => [name, undefined]));
  if (!(await page.edit({ ...blank, ...own, ...carried, scene }))) return;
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
