// Switching scenes. Each keeps its own problem, and a board that the user has made goes along.

import type { Attributes } from "../attributes.js";
import type { Page, Panel, SceneName } from "./page.js";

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

const remembered: Partial<Record<SceneName, Attributes>> = {};
let board: Attributes | undefined;

export async function switchScene(page: Page, scene: SceneName): Promise<void> {
  const { step, camera, ...leaving } = page.state;
  page.panel = undefined;
  page.refresh();
  if (leaving.scene === scene) return;
  remembered[page.scene] = leaving;
  if (leaving.board) board = { board: leaving.board, walls: leaving.walls };
  if (scene === "infinite" || !board)
    return page.open({ ...(remembered[scene] ?? opening(scene)), autoplay: "" });

  const sameBoard = remembered[scene]?.board === board.board;
  const [first, second] = [leaving.king ?? leaving.from, leaving.knight ?? leaving.to];
  const ends = scene === "rescue" ? { king: first, knight: second } : { from: first, to: second };
  const blank = Object.fromEntries(Object.keys(leaving).map((name) => [name, undefined]));
  const carried = sameBoard || !leaving.board ? {} : ends;
  page.caption = undefined;
  if (!(await page.edit({ ...blank, ...remembered[scene], ...carried, ...board, scene }))) return;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  page.figure.step = 0;
  page.figure.play();
}

let judge: Panel | undefined;

export const openJudge = (page: Page): Promise<boolean> =>
  page.attempt("intro", async () => {
    const { JudgePanel } = await import("./judge/panel.js");
    judge ??= new JudgePanel(page);
    [page.panel, page.caption] = [judge, undefined];
  });
