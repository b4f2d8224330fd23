// A program written against 0.1.0. It is only type-checked.

import {
  type Board,
  init,
  type JudgeFormat,
  type Judgement,
  judge,
  knightDistance,
  knightRoute,
  type Leg,
  type Outcome,
  type PathProblem,
  type Piece,
  type Problem,
  type RescueProblem,
  type Search,
  type Side,
  type Square,
  solve,
  type Trace,
  type Turn,
} from "knightwave";
import { type Attributes, type ImageFormat, type ImageOptions, KnightWave } from "knightwave/element";

/** Does not compile unless the value has this type, and is not `any`. */
declare function is<Type>(): <Value extends Type>(
  value: Value,
  ...notAny: 0 extends 1 & Value ? [never] : []
) => void;

is<Promise<void>>()(init());

const square: Square = [0, 0];
const boards: Board[] = [
  { width: 8, height: 8 },
  { width: 8, height: 8, walls: [square] },
  { width: 8, height: 8, walls: new Uint8Array(64) },
];
const pieces: Piece[] = ["knight", "king", [1, 3]];
const problems: Problem[] = [];
for (const board of boards) {
  const rescue: RescueProblem = { ...board, scene: "rescue", king: square, knight: square };
  const flood: PathProblem = { ...board, scene: "path", from: square };
  problems.push(rescue, { ...rescue, deadline: 3 }, flood);
  for (const piece of pieces)
    for (const search of ["one-way", "two-way"] as const)
      problems.push({ ...flood, to: square, piece, search });
}

const sides: Side[] = ["king", "knight", "from", "to"];
for (const problem of problems) {
  const search: Search = solve(problem);
  const outcome: Outcome = search.outcome;
  is<"found" | "late" | "impossible" | "flooded">()(outcome.status);
  is<number | undefined>()(outcome.moves);
  is<[number, number] | undefined>()(outcome.meeting);
  is<Uint32Array>()(search.route());

  const trace: Trace = search.trace();
  is<number>()(trace.turns);
  is<Uint32Array>()(trace.layerEnds);
  const turn: Turn = trace.turn(1);
  is<{ side: Side; square: Square; distance: number }>()(turn);
  is<{ square: Square; verdict: "new" | "seen" | "blocked" }[]>()(turn.moves);
  for (const side of sides) {
    is<Uint32Array>()(search.layerSizes(side));
    is<Uint32Array>()(search.layer(side, 1));
    is<Uint32Array>()(search.reachable(side, 1));
    is<Uint32Array>()(search.route(side));
    is<{ square: Square; distance: number }[]>()(trace.queue(side, 1));
  }
  search.free();
}

is<number>()(knightDistance(square, [7, 9]));
const legs: Leg[] = knightRoute(square, [7, 9]);
is<{ move: [number, number]; times: number }[]>()(legs);

const formats: JudgeFormat[] = ["rescue", "path", "infinite"];
for (const format of formats) {
  for (const text of ["1 2 7 9", new Uint8Array()]) {
    const judgement: Judgement = judge(format, text);
    is<{ output: string; errors: { line: number; message: string }[] }>()(judgement);
  }
}

const figure = document.createElement("knight-wave");
is<KnightWave>()(figure);
is<HTMLElement>()(new KnightWave());
is<readonly string[]>()(KnightWave.observedAttributes);
is<Promise<void>>()(figure.ready);
is<Outcome | undefined>()(figure.outcome);
is<number>()(figure.step);
is<number>()(figure.steps);
is<boolean>()(figure.playing);
for (const step of [1, "1", undefined]) figure.step = step;
figure.play();
figure.pause();
is<Promise<void>>()(figure.present());

const state: Attributes = figure.state;
const problemNames = ["scene", "board", "king", "knight", "from", "to", "deadline", "piece", "search", "walls"] as const;
const otherNames = ["view", "by", "panels", "predict", "mistake", "step", "camera", "autoplay", "loop", "tool", "theme", "lang"] as const;
for (const name of [...problemNames, ...otherNames]) {
  is<string | undefined>()(state[name]);
  state[name] = "";
  state[name] = undefined;
}
is<Promise<void>>()(figure.edit(state));
is<Promise<void>>()(figure.edit({}));
is<Promise<void>>()(figure.readBoard("K.N"));
is<Promise<void>>()(figure.readBoard(new Uint8Array()));
is<string>()(figure.writeBoard());

const imageFormats: ImageFormat[] = ["png", "gif"];
const imageOptions: ImageOptions[] = [
  {},
  { signal: undefined, onProgress: undefined },
  { signal: AbortSignal.timeout(1), onProgress: (share) => is<number>()(share) },
];
for (const format of imageFormats) {
  is<Promise<Blob>>()(figure.exportImage(format));
  for (const options of imageOptions) figure.exportImage(format, options);
}

figure.addEventListener("error", (event) => is<string>()(event.message));
for (const type of ["step", "change"] as const) figure.addEventListener(type, () => {});
