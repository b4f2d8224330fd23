// The classic method as a story: the greedy legs, the camera closing in, the small search, the total.

import { type Camera, listedRoute, type SideIndex } from "../../board/squares.js";
import type { Moment } from "../../engine/moment.js";
import { engine } from "../../engine/slot.js";
import type { Solved } from "../../engine/solved.js";
import { along } from "../../picture/legs.js";
import type { Mark, MarkOf } from "../../picture/marks.js";
import { eased } from "../../picture/motion.js";
import type { Box } from "../../picture/viewport.js";
import type { Problem } from "../../settings/scenes.js";
import { HIDEABLE } from "../../settings/schema.js";
import type { Setup } from "../../setup/setup.js";
import { type Frame, newFrame } from "../../story/frame.js";
import type { Query } from "../../story/scene.js";
import type { Story } from "../../story/story.js";
import type { Leg, Square } from "../../types.js";
import type { Words } from "../../words/en/index.js";
import type { Phrase } from "../../words/phrase.js";
import { workingOf } from "./formula.js";
import { framing, zoomBetween } from "./shots.js";

/** Near or far, the story takes this long. */
const STORY_SECONDS = 10;
/** The longest route that is drawn for a square under the pointer. */
const LONGEST_HINT = 2000;

/** The formula needs no search. */
export const queries = (): Query[] => [];

export function tell(setup: Setup<Problem<"infinite">>, searches: Solved[], words: Words): Story {
  const wasm = engine();
  const isBare = setup.display.hide.length === HIDEABLE.length;
  const say = words.infinite.story;
  const [[from], [to = from]] = setup.problem.placed;
  const moves = wasm.knightDistance(from, to);
  const { jumps: legs, finish, working } = wasm.journey(from, to);
  const stops = visit(from, legs);
  const landing = stops.at(-1) ?? from;
  const lastMoves = listedRoute(
    visit(
      landing,
      finish.map((move) => ({ move, times: 1 })),
    ),
  );
  const jumpsAfter = (count: number) =>
    legs.slice(0, count).reduce((sum, leg) => sum + leg.times, 0);
  const jumps = jumpsAfter(legs.length);

  // Step 0 is the two points, then one step per leg, the close-up, one step per layer, and the total.
  const closeUp = legs.length && legs.length + 1;
  const found = closeUp + finish.length;
  const steps = moves && found + 1;
  const travels = (step: number) =>
    legs.length > 0 && step > 0 && (step <= closeUp || step === steps);
  const weight = (step: number): number =>
    travels(step) ? 2.4 : step === 0 || step === found ? 1.8 : 1;
  const totalWeight = Array.from({ length: steps + 1 }, (_, step) => weight(step)).reduce(
    (a, b) => a + b,
  );
  const seconds = (step: number) => (STORY_SECONDS * weight(step)) / totalWeight;
  const gap = (start: Square): [number, number] => [
    Math.abs(to[0] - start[0]),
    Math.abs(to[1] - start[1]),
  ];

  const wave = (side: SideIndex, centre: Square, depth: number): Moment => ({
    tiles: (lens) => wasm.planeTiles(side, ...centre, depth, lens),
    field: (lens) => wasm.planeField(side, ...centre, depth, lens),
  });

  function momentAt(step: number, blend: number): Moment {
    if (step >= steps) return wave(0, from, moves);
    if (step >= closeUp) return wave(1, landing, step - closeUp);
    const ungrown = (1 - eased(blend)) * (legs[step - 1]?.times ?? 0);
    return wave(0, from, Math.round(jumpsAfter(step) - ungrown));
  }

  function pieces(step: number, grown: number): Mark[] {
    const shared = moves === 0;
    const piece = { kind: "piece", index: 0, shared } as const;
    const flag: Mark = { ...piece, side: 1, role: 1, glyph: "target", square: to };
    const knight: MarkOf<"piece"> = { ...piece, side: 0, role: 0, glyph: "knight", square: from };
    if (step === 0 || step === steps || !legs.length) return [flag, knight];
    const stop = (count: number) => stops[Math.min(count, legs.length)] ?? from;
    const travel = { from: stop(step - 1), grown };
    return [flag, { ...knight, ghost: true }, { ...knight, square: stop(step), travel }];
  }

  function marks(step: number, blend: number): Mark[] {
    const shown: Mark[] = [{ kind: "squares", moment: momentAt(step, blend), depth: moves }];
    for (const [index, leg] of legs.slice(0, step).entries()) {
      const grown = index === step - 1 ? eased(blend) : 1;
      shown.push({ kind: "leg", start: stops[index] ?? from, leg, grown });
    }
    if (step >= found) {
      shown.push(
        { kind: "route", route: lastMoves, side: 1 },
        { kind: "ring", square: to, ink: "meeting", grown: step === found ? blend : 1 },
      );
    }
    return [...shown, ...pieces(step, blend)];
  }

  function sentence(step: number): Phrase {
    if (moves === 0) return say.there;
    if (step === 0) return (legs.length ? say.far : say.near)(...gap(from));
    const leg = legs[step - 1];
    if (leg) return say.leg(leg);
    if (step === closeUp) return say.close(jumps, ...gap(landing));
    if (step === steps) return say.total(jumps, finish.length, moves);
    return (step < found ? say.layer : say.found)(step - closeUp);
  }

  /** A leg may be nearly all the moves, so the slider goes by steps, and its label has no total. */
  const movesBy = (step: number) => Math.min(moves, jumpsAfter(step) + Math.max(0, step - closeUp));

  function camera(step: number, blend: number, box: Box): Camera {
    const close = framing([landing, to], box, 4);
    const wide = legs.length ? framing([...stops, to], box, 4) : close;
    if (step < closeUp || !legs.length) return wide;
    return zoomBetween(close, wide, step === steps ? blend : step === closeUp ? 1 - blend : 0);
  }

  function frame(step: number, blend: number): Frame {
    const shown = newFrame(setup, {
      tones: ["knight", "king"],
      panes: [{ marks: marks(step, blend), camera: (box) => camera(step, eased(blend), box) }],
      key: [
        { swatch: "knight", label: say.key.wave },
        { swatch: "king", label: say.key.search },
      ],
      sentence: sentence(step),
      progress: { unit: "move", at: step, of: steps, alone: movesBy(step) },
    });
    if (!isBare) shown.panels.push(workingOf(working, moves, say));
    return shown;
  }

  return {
    outcome: { status: "found", moves },
    steps,
    answer: steps,
    searches,
    frame,
    seconds,
    glide: (step) => (travels(step) ? seconds(step) * 0.85 : undefined),
    inspect(square) {
      const distance = wasm.knightDistance(from, square);
      const route = wasm.knightRoute(from, square);
      const singles =
        distance > LONGEST_HINT
          ? []
          : route.flatMap((leg) => Array(leg.times).fill({ ...leg, times: 1 }));
      const remaining = wasm.knightDistance(square, to);
      const facts = [say.distance(distance), say.remaining(remaining)];
      if (distance >= 16) facts.push(say.legs(route));
      return {
        facts,
        distances: [distance, remaining],
        routes: [listedRoute(visit(from, singles))],
      };
    },
  };
}

/** The start, and where each leg ends. */
function visit(start: Square, legs: Leg[]): Square[] {
  const stops = [start];
  for (const leg of legs) stops.push(along(stops.at(-1) ?? start, leg, leg.times));
  return stops;
}
