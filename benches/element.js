// The element as a user drives it: each time runs from the change to the finished pixels.

import "knightwave/element";
import { plainQueue } from "./queue.js";
import { race } from "./race.js";

/** @type {Record<string, string>} */
const WALLS = { open: "", "30% walls": "scatter:30:1", maze: "maze:1" };

/** @type {import("knightwave/element").Attributes} */
const PATH = { scene: "path", search: "two-way" };
/** @type {Record<string, import("knightwave/element").Attributes>} Other problems than the rescue. */
const PROBLEMS = {
  horse: { ...PATH, piece: "horse" },
  "lopsided moves": { ...PATH, moves: "1,0;0,1;2,1;-1,2;-3,0;0,-2;1,-3;-2,-1" },
  "1,000 starts": {
    ...PATH,
    piece: "0,1",
    from: Array.from({ length: 1000 }, (_, n) => `${(n * 37) % 600},${(n * n) % 997}`).join(";"),
  },
  escape: { scene: "escape", piece: "king", from: "30,30", fire: "5,5" },
};

/**
 * A problem between opposite corners, in a figure as large as the main page's at 1280×720.
 * @param {number} side
 * @param {string} layout
 * @param {string} [problem]
 */
async function mount(side, layout, problem = "rescue") {
  const figure = document.createElement("knight-wave");
  figure.style.cssText =
    "position: fixed; inset: 0; width: 926px; height: 620px; --kw-board-height: none";
  document.body.append(figure);
  await figure.ready;
  const far = `${side - 9},${side - 9}`;
  await figure.edit({
    board: String(side),
    walls: WALLS[layout],
    king: "8,8",
    knight: far,
    ...(problem in PROBLEMS && { from: "8,8", to: far, ...PROBLEMS[problem] }),
  });
  const canvas = /** @type {HTMLCanvasElement} */ (figure.shadowRoot?.querySelector("canvas"));
  let count = 0;
  /**
   * Reading a pixel makes the canvas finish its drawing.
   * @type {(change: (count: number) => unknown) => () => Promise<unknown>}
   */
  const timed = (change) => async () => {
    await change(++count);
    await figure.ready;
    return canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
  };
  return { figure, canvas, timed };
}

/**
 * @param {string} problem
 * @param {string} layout
 * @param {number} rounds
 */
export async function drag(problem, layout, rounds) {
  const { figure, canvas, timed } = await mount(1000, layout, problem);
  const name = problem in PROBLEMS ? "to" : "knight";
  const flood = {
    width: 1000,
    height: 1000,
    walls: new Uint8Array(1e6),
    from: [500, 500],
    piece: /** @type {const} */ ("knight"),
  };
  /** @type {(type: string, clientX: number, clientY: number) => unknown} */
  const mouse = (type, clientX, clientY) =>
    canvas.dispatchEvent(new PointerEvent(type, { pointerId: 1, clientX, clientY }));
  const plain = () => plainQueue(flood);
  const drop = timed((count) => figure.edit({ [name]: `${990 - (count % 9)},991` }));
  const dropping = await race({ drop, plain }, rounds);

  // The knight, or the target, stands in the top right corner of a square board, which is centred in the canvas.
  const x = (canvas.clientWidth + canvas.clientHeight) / 2 - 12;
  const y = 18;
  const before = figure.state[name];
  mouse("pointerdown", x, y);
  const move = timed((count) => mouse("pointermove", x - 8 - (count % 9), y));
  const times = { ...dropping, ...(await race({ move, plain }, rounds)) };
  if (figure.state[name] === before) throw new Error("the pointer missed the piece");
  figure.remove();
  return times;
}

/**
 * @param {string} layout
 * @param {"seek" | "pan" | "zoom" | "numbers"} action
 * @param {number} rounds
 */
export async function view(layout, action, rounds) {
  /** @param {number} side */
  const contender = async (side) => {
    const { figure, timed } = await mount(side, layout);
    const [x, y] = figure.outcome?.meeting ?? [side / 2, side / 2];
    const answer = figure.step;
    /** @type {(shift: number, span: number) => void} */
    const look = (shift, span) => figure.setAttribute("camera", `${x + shift},${y},${span}`);
    /** @type {Record<string, (count: number) => void>} */
    const actions = {
      seek(count) {
        figure.step = answer - (count % 2);
      },
      pan: (count) => look(count % 9, 900),
      zoom: (count) => look(0, side * (1 + (count % 9) / 50)),
      numbers: (count) => look(count % 9, 40),
    };
    return { figure, work: timed(actions[action]) };
  };
  const small = await contender(1000);
  const large = await contender(4096);
  const times = await race({ small: small.work, large: large.work }, rounds);
  for (const { figure } of [small, large]) figure.remove();
  return times;
}
