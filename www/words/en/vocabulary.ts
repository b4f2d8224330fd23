// The few words in which a board's sentences and a graph's differ.

export const BOARD = {
  place: "square",
  openPlace: "open square",
  ground: "board",
  fullGround: "chessboard",
  /** What the keyboard can pick up. */
  piece: "a piece",
  /** What makes some moves dearer. */
  costs: "mud",
  /** Where more routes lead to one place. */
  roomier: "an open board",
  blockedKey: ["× blocked"],
  /** The other reason to skip a move. */
  barredOr: (directed: boolean): string => (directed ? "blocked or " : "wall or "),
  shutIn: (end: string) => `the ${end} is shut in, with no legal move`,
  unentered: (end: string) => `no legal move lands on the ${end}`,
};

export type Vocabulary = typeof BOARD;

export const GRAPH: Vocabulary = {
  place: "node",
  openPlace: "node",
  ground: "graph",
  fullGround: "graph",
  piece: "a start or a target",
  costs: "weights",
  roomier: "a graph with more edges",
  blockedKey: [],
  barredOr: () => "",
  // It may still have a loop.
  shutIn: (end) => `no edge leads from the ${end} to another node`,
  unentered: (end) => `no edge leads to the ${end} from another node`,
};
