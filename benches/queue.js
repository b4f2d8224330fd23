// The contenders in plain JavaScript. Each returns one distance per square, or -1.

const MOVES = {
  knight: { dx: [1, 2, 2, 1, -1, -2, -2, -1], dy: [2, 1, -1, -2, -2, -1, 1, 2] },
  four: { dx: [0, 1, 0, -1], dy: [1, 0, -1, 0] },
  king: { dx: [0, 1, 1, 1, 0, -1, -1, -1], dy: [1, 1, 0, -1, -1, -1, 0, 1] },
};

/** @typedef {{ width: number, height: number, walls: Uint8Array, from: number[], piece: keyof typeof MOVES }} Flood */

/**
 * The textbook search on typed arrays.
 * @param {Flood} problem
 */
export function plainQueue({ width, height, walls, from, piece }) {
  const dx = Int32Array.from(MOVES[piece].dx);
  const dy = Int32Array.from(MOVES[piece].dy);
  const isFour = dx.length === 4;
  const distances = new Int32Array(width * height).fill(-1);
  const queue = new Int32Array(width * height);
  queue[0] = from[1] * width + from[0];
  distances[queue[0]] = 0;
  for (let head = 0, tail = 1; head < tail; head++) {
    const square = queue[head];
    const x = square % width;
    const y = (square / width) | 0;
    const distance = distances[square] + 1;
    for (let move = 0; move < 8; move++) {
      // V8 is a quarter slower where the loop's own bound is no constant.
      if (move === 4 && isFour) break;
      const toX = x + dx[move];
      const toY = y + dy[move];
      if (toX < 0 || toY < 0 || toX >= width || toY >= height) continue;
      const to = toY * width + toX;
      if (distances[to] >= 0 || walls[to] !== 0) continue;
      distances[to] = distance;
      queue[tail++] = to;
    }
  }
  return distances;
}

const MARGIN = 2;
const UNSEEN = -1;
const CLOSED = -2;

/**
 * The same search tuned: a margin of walls replaces the bounds checks, and buffers are reused.
 * @param {Flood} problem
 */
export function tunedQueue({ width, height, walls, from, piece }) {
  const stride = width + 2 * MARGIN;
  const { dx, dy } = MOVES[piece];
  const steps = Int32Array.from(dx, (x, move) => dy[move] * stride + x);
  const distances = new Int32Array(stride * (height + 2 * MARGIN)).fill(CLOSED);
  const queue = new Int32Array(width * height);
  const start = (from[1] + MARGIN) * stride + from[0] + MARGIN;
  return () => {
    reset(distances, walls, width, height);
    return spread(distances, queue, steps, start);
  };
}

/**
 * @param {Int32Array} distances
 * @param {Uint8Array} walls
 * @param {number} width
 * @param {number} height
 */
function reset(distances, walls, width, height) {
  for (let y = 0; y < height; y++) {
    const row = (y + MARGIN) * (width + 2 * MARGIN) + MARGIN;
    for (let x = 0; x < width; x++) distances[row + x] = UNSEEN - walls[y * width + x];
  }
}

/**
 * @param {Int32Array} distances
 * @param {Int32Array} queue
 * @param {Int32Array} steps
 * @param {number} start
 */
function spread(distances, queue, steps, start) {
  const isFour = steps.length === 4;
  queue[0] = start;
  distances[start] = 0;
  for (let head = 0, tail = 1; head < tail; head++) {
    const square = queue[head];
    const distance = distances[square] + 1;
    for (let move = 0; move < 8; move++) {
      if (move === 4 && isFour) break;
      const to = square + steps[move];
      if (distances[to] !== UNSEEN) continue;
      distances[to] = distance;
      queue[tail++] = to;
    }
  }
  return distances;
}
