// Solves a setup, and puts its story together: one timeline, and the tools that add to its frames.

import { squareName } from "../board/names.js";
import { isContrast } from "../board/searches.js";
import type { Handles } from "../engine/handles.js";
import type { LongWork } from "../engine/long-work.js";
import { networkOf } from "../engine/network.js";
import type { Solved } from "../engine/solved.js";
import { type SolvedBoard, solveOn } from "../engine/solved-board.js";
import { SolvedGraph } from "../engine/solved-graph.js";
import { MAX_SMALL_AREA } from "../generated/limits.js";
import { NARRATORS } from "../scenes/stories.js";
import { Refusal } from "../settings/refusal.js";
import type { Problem } from "../settings/scenes.js";
import type { Setup } from "../setup/setup.js";
import type { Frame } from "../story/frame.js";
import type { Story } from "../story/story.js";
import type { Words } from "../words/en/index.js";
import { annotationsTool, stripOf } from "./authored.js";
import { byLayer } from "./by-layer.js";
import { bySquare } from "./by-square.js";
import type { Context, PlayerControls, TeachingTool, Timeline } from "./context.js";
import { race } from "./contrast/race.js";
import { routeCountsTool } from "./counting.js";
import { diagramTool } from "./diagram/diagram.js";
import { markLate } from "./late-mark.js";
import { Logs } from "./logs.js";
import { stopAtTouch, takeWrongly } from "./mistakes.js";
import { mudTool } from "./mud.js";
import { orderTool } from "./order.js";
import { panelTools } from "./panels/panels.js";
import { parentsTool } from "./parents.js";
import { exerciseOf } from "./predict/predict.js";
import { Recovery } from "./recovery.js";
import { graded } from "./table/graded.js";
import { Terrain } from "./terrain.js";

/** The story lives as long as the `handles` do. */
export function* solveStory(
  setup: Setup,
  language: Words,
  player: PlayerControls,
  handles: Handles,
): LongWork<Story> {
  const { problem, activity, display, board } = setup;
  const { layout } = problem;
  const words = language.on(layout);
  const narrator = NARRATORS[problem.scene];
  const logs = new Logs(handles);
  const graph = layout?.graph;
  const network = graph && handles.keep(networkOf(graph));
  const terrain = new Terrain(setup, handles, network);
  const showsParents = display.parents || display.view === "tree";
  const isSmall = !!layout && layout.width * layout.height <= MAX_SMALL_AREA;
  // With mud it matters which route is taken, so it is the one that a program would take.
  const followsQueue = showsParents || (!!setup.mud && isSmall);

  function* sceneStory(posed: Problem): LongWork<Story> {
    const searches: Solved[] = [];
    for (const query of narrator.queries(posed)) {
      const solved =
        graph && network
          ? new SolvedGraph(graph, network, query, handles)
          : yield* solveOn(board as NonNullable<typeof board>, query, handles);
      if (followsQueue) solved.followed = logs.queueOf(solved).trace;
      searches.push(solved);
    }
    return narrator.tell({ ...setup, problem: posed }, searches, words);
  }

  const base = yield* sceneStory(problem);
  const solved = base.searches.at(-1);
  const authored = annotationsTool(setup, words);
  if (!board || !layout || !solved || !narrator.teach)
    return finished(setup, words, base, [authored]);

  const context: Context = {
    setup,
    layout,
    board,
    words,
    scene: narrator.teach(setup, solved, words),
    base,
    solved,
    logs,
    terrain,
    player,
    exact: display.view === "exact",
    showsParents,
    mistake: activity.kind === "mistake" ? activity.mistake : undefined,
    contrast: "search" in problem && isContrast(problem.search) ? problem.search : undefined,
    name: (square) => squareName(square, layout),
  };
  if (activity.kind === "check") {
    const flood = yield* sceneStory({ ...problem, placed: [problem.placed[0], []] });
    const story = yield* graded(context, activity.table, flood.searches[0] as SolvedBoard);
    return finished(setup, words, story, [authored]);
  }
  if (activity.kind !== "race") return taught(context, timelineOf(context), authored);
  const rival = yield* sceneStory({ ...problem, search: activity.rival } as Problem);
  return taught(context, race(context, rival), authored);
}

function timelineOf(context: Context): Timeline {
  const { mistake, contrast, solved } = context;
  const { activity, display } = context.setup;
  const question = activity.kind === "predict" ? activity.question : undefined;
  if (mistake === "late-mark") return markLate(context);
  if (solved.summary.method === "flood" && (mistake || question === "meeting"))
    throw new Refusal((say) => say.needsTarget);
  if (mistake) return mistake === "touch" ? stopAtTouch(context) : takeWrongly(context, mistake);
  if (contrast) return race(context);
  return question === "square" || display.by === "square" ? bySquare(context) : byLayer(context);
}

/** A timeline with the tools that the setup asks for, in the order that they build on each other. */
function taught(context: Context, timeline: Timeline, authored: TeachingTool): Story {
  const { setup, words, showsParents } = context;
  const { activity, display } = setup;
  const recovery = new Recovery(context, timeline);
  const exercise =
    activity.kind === "predict"
      ? exerciseOf(context, timeline, activity.question, recovery.steps)
      : undefined;
  const hasNodes = display.view === "tree" || !!context.layout.graph;
  const tools = [
    recovery,
    showsParents && parentsTool(context, timeline, recovery),
    exercise,
    ...panelTools(context, timeline, recovery, exercise?.pick),
    display.numbers === "order" && orderTool(context),
    display.numbers === "routes" && routeCountsTool(context),
    setup.mud && mudTool(context),
    hasNodes && diagramTool(context, timeline),
    authored,
  ].filter((tool) => !!tool);

  const story: Story = {
    outcome: timeline.outcome,
    steps: recovery.steps,
    answer: exercise ? 0 : recovery.last,
    found: timeline.answer,
    searches: timeline.searches,
    layers: timeline.layers,
    result: timeline.result,
    frame: (step, blend) => recovery.searchFrame(step, blend),
    seconds: (step) => recovery.seconds(step),
    glide: (step) => recovery.glide(step),
    inspect: exercise?.inspect ?? timeline.inspect,
    pick: exercise?.pick,
  };
  return finished(setup, words, story, tools);
}

/** The one place where tools meet frames. */
function finished(setup: Setup, words: Words, story: Story, tools: TeachingTool[]): Story {
  const { activity, display } = setup;
  // An exercise is about its numbers, however large its board.
  const isExercise = activity.kind === "predict" || activity.kind === "mistake";
  const numbersAll =
    !!setup.board && display.numbers === "auto" && (isExercise || display.by === "square");

  function frame(step: number, blend: number): Frame {
    const frame = story.frame(step, blend);
    if (numbersAll) frame.numbers = "distance";
    for (const tool of tools) tool.addTo(frame, step, blend);
    const { unit, at, of, alone } = frame.progress;
    frame.counter = alone === undefined ? words.counter[unit](at, of) : words.counter[unit](alone);
    return frame;
  }

  const inspect: Story["inspect"] = (square, step) => {
    const inspection = story.inspect(square, step);
    if (inspection) for (const tool of tools) tool.addFacts?.(inspection, square);
    return inspection;
  };

  const whole = { ...story, frame, inspect };
  return display.strip.length ? stripOf(whole, display.strip) : whole;
}
