// Searches done the slow and obvious way, on named squares. Nothing here comes from the product.

/** A seeded source of whole numbers below a limit. */
export function dice(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return (state >> 4) % limit;
  };
}

export const nameOf = (x, y) => String.fromCharCode(97 + x) + (y + 1);
/** `"c6"` as `[2, 5]`. A pair stays as it is. */
export const squareOf = (name) =>
  typeof name === "string" ? [name.charCodeAt(0) - 97, name.slice(1) - 1] : name;
export const isDark = (name) => (squareOf(name)[0] + squareOf(name)[1]) % 2 === 0;
export const common = (some, others) => [...some].filter((square) => others.has(square));

/** Clockwise from straight up. */
function offsetsOf(piece) {
  const leaps = { king: ["0,1", "1,1"], knight: ["1,2"], horse: ["1,2"] }[piece] ?? [piece];
  const offsets = [];
  for (let dx = -9; dx <= 9; dx++)
    for (let dy = -9; dy <= 9; dy++)
      if (leaps.includes([dx, dy].map(Math.abs).sort().join())) offsets.push([dx, dy]);
  const bearing = ([dx, dy]) => (Math.atan2(dx, dy) + 2 * Math.PI) % (2 * Math.PI);
  return offsets.sort((a, b) => bearing(a) - bearing(b));
}

/** A piece is a name, a leaper such as `"1,3"`, or a list of offsets. */
export class Grid {
  #offsets = {};

  constructor(width, height, isWall) {
    Object.assign(this, { width, height });
    this.squares = Array.from({ length: width * height }, (_, n) =>
      nameOf(n % width, Math.floor(n / width)),
    );
    this.walls = new Set(this.squares.filter(isWall));
    this.open = this.squares.filter((square) => !this.walls.has(square));
  }

  /** Where each move lands that stays on the board, blocked or not. */
  landings(piece, square, backward = false) {
    const [x, y] = squareOf(square);
    const isListed = Array.isArray(piece);
    const sign = backward && isListed ? -1 : 1;
    this.#offsets[piece] ??= isListed ? piece : offsetsOf(piece);
    return this.#offsets[piece]
      .map(([dx, dy]) => [x + sign * dx, y + sign * dy])
      .filter(([x, y]) => x >= 0 && y >= 0 && x < this.width && y < this.height)
      .map((pair) => nameOf(...pair));
  }

  /** Where the piece can go from a square or, `backward`, where it can come from. */
  moves(piece, square, backward = false) {
    return this.landings(piece, square, backward).filter((other) => {
      const leg = piece === "horse" && (backward ? legOf(other, square) : legOf(square, other));
      return !this.walls.has(other) && !this.walls.has(leg);
    });
  }
}

/** The square that must be open for a horse to make this jump. */
export function legOf(from, to) {
  const [x, y] = squareOf(from);
  const [toX, toY] = squareOf(to);
  return nameOf(x + Math.trunc((toX - x) / 2), y + Math.trunc((toY - y) / 2));
}

/**
 * One piece from one or more squares. Everything follows from where it can be after exactly n
 * moves. It keeps off the squares that the walker `fire` has reached by then.
 */
export class Walker {
  #standing;

  constructor(grid, piece, starts, { backward = false, fire } = {}) {
    Object.assign(this, { grid, piece, starts, backward, fire });
    this.#standing = [new Set(starts)];
    this.distances = new Map();
    for (let moves = 0, known = -1; known < this.distances.size; moves++) {
      known = this.distances.size;
      for (const square of this.standing(moves))
        if (!this.distances.has(square)) this.distances.set(square, moves);
    }
    this.farthest = Math.max(...this.distances.values());
    this.stuck = !this.standing(1).size;
  }

  moves(square) {
    return this.grid.moves(this.piece, square, this.backward);
  }

  burns(square, tick) {
    return this.fire?.distances.get(square) <= tick;
  }

  standing(moves) {
    const known = this.#standing;
    for (let tick = known.length; tick <= moves; tick++) {
      const alive = [...known.at(-1)].filter((square) => !this.burns(square, tick - 1));
      const next = alive.flatMap((square) => this.moves(square));
      known.push(new Set(next.filter((square) => !this.burns(square, tick))));
    }
    return known[moves];
  }

  layer(moves) {
    return [...this.within(moves)].filter((square) => this.distances.get(square) === moves);
  }

  within(moves) {
    return new Set([...this.distances].filter(([, far]) => far <= moves).map(([square]) => square));
  }
}

/** The least distance of any of the goals, if one was reached. */
export function nearest(distances, goals) {
  const least = Math.min(...goals.map((goal) => distances.get(goal) ?? Infinity));
  return least < Infinity ? least : undefined;
}

/** The first tick at which two pieces that never wait can share a square, and at which their areas do. */
export function rendezvous([king, knight]) {
  const ticks = Array.from({ length: 2 * king.grid.open.length + 2 }, (_, tick) => tick);
  const last = king.stuck || knight.stuck ? 1 : Infinity;
  return {
    moves: ticks.find((tick) => common(king.standing(tick), knight.standing(tick)).length),
    touch: ticks.find((tick) => tick <= last && common(king.within(tick), knight.within(tick))[0]),
  };
}

/**
 * The textbook search, with a copy of its state after every square taken. `kind` is `flood`,
 * `one-way`, `two-way`, `rescue`, `escape`, `alternate` or `stack`.
 */
export function textbook(kind, walkers, goals = walkers[1]?.starts) {
  const both = ["two-way", "rescue", "escape", "alternate"].includes(kind);
  const growing = walkers.slice(0, both ? 2 : 1);
  const key = (square, moves) => (kind === "rescue" ? `${square}/${moves % 2}` : square);
  const queues = growing.map(({ starts }) => starts.map((square) => ({ square, moves: 0 })));
  const marks = growing.map(({ starts }) => new Map(starts.map((square) => [key(square, 0), 0])));
  const depths = growing.map(() => 0);
  const lost = walkers[0].burns(walkers[0].starts[0], 0);
  const turns = [];
  const roundEnds = [];
  const note = (turn) =>
    turns.push({
      ...turn,
      round: roundEnds.length,
      depths: [...depths],
      queues: queues.map((queue) => [...queue]),
      areas: marks.map((marked) => new Set([...marked.keys()].map((each) => each.split("/")[0]))),
      marks: marks.map((marked) => new Map(marked)),
    });

  function take(side) {
    const { square, moves } = kind === "stack" ? queues[side].pop() : queues[side].shift();
    const walker = walkers[side];
    const legal = walker.moves(square);
    const turn = { side, square, moves, added: [], seen: 0, blocked: 0 };
    for (const to of walker.grid.landings(walker.piece, square, walker.backward)) {
      if (!legal.includes(to)) turn.blocked++;
      else if (marks[side].has(key(to, moves + 1))) turn.seen++;
      else if (walker.burns(to, moves + 1)) turn.blocked++;
      else {
        marks[side].set(key(to, moves + 1), moves + 1);
        queues[side].push({ square: to, moves: moves + 1 });
        turn.added.push(to);
      }
    }
    note(turn);
  }

  function answer(round) {
    if (kind === "flood" || lost) return undefined;
    if (kind === "rescue")
      return common(walkers[0].standing(round), walkers[1].standing(round))[0] && round;
    if (!both || kind === "escape") return nearest(marks[0], goals);
    const contact = (turns.at(-1).added ?? walkers[0].starts).find((square) =>
      marks.every((marked) => marked.has(square)),
    );
    const seam = contact ?? common(marks[0].keys(), marks[1])[0];
    return seam && marks[0].get(seam) + marks[1].get(seam);
  }

  function isDry(round) {
    const empty = queues.map((queue) => !queue.length);
    if (kind === "escape") return lost || empty[0];
    if (kind !== "rescue") return empty.some(Boolean);
    return empty.every(Boolean) || (round > 0 && walkers.some(({ stuck }) => stuck));
  }

  function nextSides() {
    if (kind === "rescue") return [0, 1];
    if (kind === "escape") return [1, 0];
    if (kind === "alternate") return [(turns.length - 1) % 2];
    if (!both) return [0];
    return [(queues[1].length - queues[0].length || depths[1] - depths[0]) < 0 ? 1 : 0];
  }

  note({});
  for (let round = 0; ; round++) {
    roundEnds.push(turns.length - 1);
    const moves = answer(round);
    if (moves !== undefined || isDry(round))
      return { kind, turns, last: turns.length - 1, roundEnds, rounds: round, moves };
    const sides = nextSides();
    for (const side of sides) depths[side]++;
    for (const side of sides) {
      const single = kind === "alternate" || kind === "stack";
      for (let left = single ? 1 : queues[side].length; left > 0; left--) take(side);
    }
  }
}
