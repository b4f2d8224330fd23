/** `[x, y]`, counted from 0 with a1 at the bottom left. As an index it is `y * width + x`. */
export type Square = [x: number, y: number];

/** In a mask, non-zero is a wall. */
export type Board = { width: number; height: number; walls?: Square[] | Uint8Array };

/** One square or several. A repeat counts once. */
export type Squares = Square | Square[];

/**
 * The horse is xiangqi's. A pair is an (a,b)-leaper. `moves` lists up to 256 offsets, in the order
 * that they are tried, and they need not be reversible. Each number is within ±4095.
 */
export type Piece =
  "knight" | "king" | "horse" | [number, number] | { moves: [dx: number, dy: number][] };

export type RescueProblem = Board & {
  scene: "rescue";
  king: Square;
  knight: Square;
  deadline?: number;
};

export type PathProblem = Board & {
  scene: "path";
  from: Squares;
  /** The answer is the nearest pair's. Without a target, the search floods the board. */
  to?: Squares;
  /** The knight by default. */
  piece?: Piece;
  /** Two-way by default. The last three are not breadth-first, and take up to 90,000 squares. */
  search?: "one-way" | "two-way" | "depth-first" | "dijkstra" | "a-star";
  /** Squares that cost more to land on. Only `dijkstra` and `a-star` take that into account. */
  mud?: Square[] | Uint8Array;
  /** From 2 to 99, and 5 by default. Any other square costs 1. */
  mudCost?: number;
};

/** The runner may land on a square only before the fire gets there. */
export type EscapeProblem = Board & {
  scene: "escape";
  from: Square;
  /** It may be empty. */
  fire: Square[];
  /** The exits. Without them, the whole border is safe. */
  to?: Squares;
  /** `[0, 1]` by default. */
  piece?: Piece;
  /** The same as `piece` by default. */
  firePiece?: Piece;
};

export type Problem = RescueProblem | PathProblem | EscapeProblem;

/** A rescue has `king` and `knight`, a path `from` and `to`, and an escape `from` and `fire`. */
export type Side = "king" | "knight" | "from" | "to" | "fire";

export interface Outcome {
  /** `late` means that they can meet, but after the deadline. */
  status: "found" | "late" | "impossible" | "flooded";
  moves?: number;
  meeting?: Square;
  /** In a graph, in place of that: the name of the node where the search ends. */
  node?: string;
  /** Where there is `mud`, or edges have weights: what the route costs. */
  cost?: number;
}

/** One knight's move, repeated. */
export interface Leg {
  move: [dx: number, dy: number];
  times: number;
}

/** A solved problem. Squares come as indices, in arrays that the caller owns. */
export interface Search {
  readonly outcome: Outcome;
  /** One count per layer that the search grew. None is empty. */
  layerSizes(side: Side): Uint32Array;
  /** The squares first reached after `n` moves. Empty past the layers that the search grew. */
  layer(side: Side, n: number): Uint32Array;
  /** Every layer, one after the other. Layer n ends at `ends[n]` in `squares`, where the next begins. */
  layers(side: Side): { squares: Uint32Array; ends: Uint32Array };
  /**
   * Each square's moves by index (its cost, for Dijkstra and A*), or −1 where the search did not
   * reach. An array with a place for each square is filled and returned, which saves making one.
   */
  distances(side: Side, into?: Int32Array): Int32Array;
  /** By index, the square from which the textbook queue first reached each; −1 for a start or no arrival. */
  parents(side: Side): Int32Array;
  /** The shortest routes of a breadth-first path search with a target, on up to 90,000 squares. */
  routeCount(): bigint;
  /** Rescue: the squares that the piece can be on after exactly `n` moves. */
  reachable(side: Side, n: number): Uint32Array;
  /**
   * Rescue: that piece's square at every tick, idle moves included. Path or escape, with no side:
   * every square from the start to the target or the exit. Empty when there is no route.
   */
  route(side?: Side): Uint32Array;
  /** The same search square by square, on boards of up to 300×300 squares. Freed with the search. */
  trace(): Trace;
  /** Releases the search's memory. */
  free(): void;
}

/** The textbook queue, recorded. Turn 0 is the start, and turn n takes the nth square. */
export interface Trace {
  /** The number of the last turn. */
  readonly turns: number;
  /** The turn that ends each tick of a rescue or an escape, or each layer of a path, from 0. */
  readonly layerEnds: Uint32Array;
  /** What turn `n` did, from 1. */
  turn(n: number): Turn;
  /** A side's waiting squares after turn `n`, oldest first; in a heap, the next to go first. */
  queue(side: Side, n: number): { square: Square; distance: number }[];
}

export interface Turn {
  side: Side;
  square: Square;
  distance: number;
  /** The moves that stay on the board, in their order: a piece's go clockwise from straight up. */
  moves: { square: Square; verdict: "new" | "seen" | "blocked" }[];
}

/** A node's name. A number stands for its digits. */
export type Name = string | number;

export interface GraphProblem {
  scene: "graph";
  /** A node's neighbours are tried in this order. A weight is a whole number up to 1,000,000. */
  edges: readonly (
    | readonly [from: Name, to: Name, weight?: number | undefined]
    | readonly Name[]
  )[];
  /** They count as mentioned first, and need have no edge. */
  nodes?: readonly Name[];
  /** Whether each edge goes one way only. */
  directed?: boolean;
  from: Name | readonly Name[];
  /** Without a target, the search floods the graph. */
  to?: Name | readonly Name[];
  /** One-way by default. Only `dijkstra` takes weights into account. */
  search?: "one-way" | "two-way" | "depth-first" | "dijkstra";
  /** Ignored, so that all that `readGraph` gives can be passed on. */
  notes?: readonly string[];
}

/** It is read as a path's search is. */
export interface GraphSearch extends Omit<Search, "reachable" | "route" | "trace"> {
  /** In order of first mention. Every index counts in this list. */
  readonly nodes: string[];
  route(): Uint32Array;
  trace(): GraphTrace;
}

/** Where a path's has a `square`, it has a node's name. */
export interface GraphTrace extends Pick<Trace, "turns" | "layerEnds"> {
  turn(n: number): {
    side: Side;
    node: string;
    distance: number;
    moves: { node: string; verdict: Turn["moves"][number]["verdict"] }[];
  };
  queue(side: Side, n: number): { node: string; distance: number }[];
}

/** A contest's input and output format. */
export type JudgeFormat = "rescue" | "path" | "infinite";

export interface Judgement {
  /** What the contest expects, with `error` in place of an invalid case. */
  output: string;
  /** In the order of the text. Lines count from 1. */
  errors: { line: number; message: string }[];
}

/** What a grid's symbol stands for. Only a wall blocks its square. */
export type Role = "open" | "wall" | "start" | "target" | "king" | "knight" | "fire" | "mud";

export interface GridOptions {
  /** Overrules the guesses. The symbol of a space or an empty cell is `" "`. */
  legend?: Record<string, Role>;
  /** The piece of a path or an escape, in place of the one that the grid implies. */
  piece?: Piece;
}

export interface Grid {
  width: number;
  height: number;
  /** By index, 1 for a wall. */
  walls: Uint8Array;
  /** The starts, targets, pieces, fire and mud that the grid has, from the top left. */
  squares: Partial<Record<Role, Square[]>>;
  /** Ready for `solve`, when the grid names a start or a piece. */
  problem?: Problem;
  /** What each of the grid's symbols was taken for. */
  legend: Record<string, Role>;
  /** What was guessed or left out, in English. */
  notes: string[];
}

export interface Diagnosis {
  right: boolean;
  /** A wrong square nearest the start, its number in the table, and the right one. `null` is "not reached". */
  square?: Square;
  got?: number | null;
  expected?: number | null;
  /** Sentences about the table. A `sure` one is true of it as it was printed. */
  causes: { kind: string; sure: boolean; message: string }[];
}

export interface GraphOptions {
  /** Whether a list of edges goes one way. Every other shape says which way it goes. */
  directed?: boolean;
}

export interface GraphText {
  /** In order of first mention. */
  nodes: string[];
  /** In the order written, with weights if the text has any. */
  edges: [string, string, number?][];
  /** Whether any edge goes one way. One that goes both ways is then given as two. */
  directed: boolean;
  /** What was assumed or left out, in English. */
  notes: string[];
}
