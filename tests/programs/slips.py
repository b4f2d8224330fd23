"""Breadth-first searches with one slip each, as test material for `diagnose`.

Reads one JSON job a line:
    {"kind": "edge", "seed": 12, "grid": ["..#", "..."], "starts": [[0, 0]],
     "target": [1, 2], "moves": [[0, 1], [1, 0], [0, -1], [-1, 0]]}
and writes {"form": ..., "table": ...} for each. The table is null if the slip
cannot apply, or the program crashes or runs too long. A slip that does no harm
on a board prints the right table. `--kinds` lists the kinds.
"""

import json
import random
import sys
from collections import deque

FOUR = [(-1, 0), (0, 1), (1, 0), (0, -1)]
DIAGONALS = [(-1, -1), (-1, 1), (1, 1), (1, -1)]
KNIGHT = [(-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2)]
INFINITIES = [float("inf"), 10**9, 2**31 - 1, sys.maxsize]
MAX_STEPS = 200_000
FORMS = {}


class NoTable(Exception):
    """The slip cannot apply to this job, or the search runs too long."""


def form(kind):
    def register(program):
        FORMS.setdefault(kind, []).append(program)
        return program

    return register


class Job:
    """The board, the free choices and the printing: all that is not a slip."""

    def __init__(self, job):
        self.rng = rng = random.Random(job["seed"])
        self.grid = job["grid"]
        self.rows, self.cols = len(self.grid), len(self.grid[0])
        self.starts = [tuple(start) for start in job["starts"]]
        self.target = tuple(job["target"]) if job.get("target") else None
        self.moves = [tuple(move) for move in job["moves"]]
        rng.shuffle(self.moves)
        self.program = rng.choice(FORMS[job["kind"]])
        self.style = rng.choice(["spaces", "aligned", "lists", "nested", "commas"])
        self.blank = rng.choice([-1, -1, None, float("inf"), rng.choice(INFINITIES)])
        self.draw_walls = rng.random() < 0.4

    def filled(self, value):
        return [[value] * self.cols for _ in range(self.rows)]

    def begin(self, starts=None):
        starts = starts or self.starts
        dist = self.filled(self.blank)
        for r, c in starts:
            dist[r][c] = 0
        return dist, deque(starts)

    def inside(self, r, c):
        return 0 <= r < self.rows and 0 <= c < self.cols

    def is_open(self, r, c):
        return self.inside(r, c) and self.grid[r][c] != "#"

    def steps(self, r, c):
        return [(r + dr, c + dc) for dr, dc in self.moves]

    def neighbours(self, r, c):
        return [square for square in self.steps(r, c) if self.is_open(*square)]

    def cell(self, dist, r, c):
        return "#" if self.draw_walls and self.grid[r][c] == "#" else dist[r][c]

    def text(self, lines):
        if self.style == "nested":
            return f"{lines}\n"
        if self.style == "lists":
            return "".join(f"{line}\n" for line in lines)
        width = max(len(str(v)) for line in lines for v in line) if self.style == "aligned" else 0
        gap = self.rng.choice([",", ", "]) if self.style == "commas" else " "
        return "".join(gap.join(str(v).rjust(width) for v in line) + "\n" for line in lines)

    def show(self, dist):
        return self.text(
            [[self.cell(dist, r, c) for c in range(self.cols)] for r in range(self.rows)]
        )


def bfs(j, starts=None, moves=None, allowed=None):
    """The sound loop, for slips that lie in the starts, the moves or the test of a square."""
    allowed = allowed or j.is_open
    dist, queue = j.begin(starts)
    while queue:
        r, c = queue.popleft()
        for dr, dc in j.moves if moves is None else moves:
            nr, nc = r + dr, c + dc
            if allowed(nr, nc) and dist[nr][nc] == j.blank:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return dist


@form("right")
def mark_when_queued(j):
    return j.show(bfs(j))


@form("right")
def layer_by_layer(j):
    dist, layer = j.begin()
    depth = 0
    while layer:
        depth += 1
        layer = {
            (nr, nc) for r, c in layer for nr, nc in j.neighbours(r, c) if dist[nr][nc] == j.blank
        }
        for r, c in layer:
            dist[r][c] = depth
    return j.show(dist)


@form("right")
def first_taken_wins(j):
    # Marking late is sound when the distance travels in the queue.
    dist, queue = j.filled(j.blank), deque((r, c, 0) for r, c in j.starts)
    while queue:
        r, c, d = queue.popleft()
        if dist[r][c] == j.blank:
            dist[r][c] = d
            queue.extend((nr, nc, d + 1) for nr, nc in j.neighbours(r, c))
    return j.show(dist)


@form("missing-move")
def move_left_out(j):
    return j.show(bfs(j, moves=j.moves[:-1]))  # the moves are shuffled, so this is any of them


def mistype(j, typos):
    """The moves, with one number in one of them replaced by one of typos(number)."""
    moves = [list(move) for move in j.moves]
    spots = [
        (move, axis, n)
        for move in moves
        for axis in (0, 1)
        for n in typos(move[axis])
        if n != move[axis]
    ]
    move, axis, n = j.rng.choice(spots)
    move[axis] = n
    return moves


@form("wrong-move")
def wrong_sign(j):
    return j.show(bfs(j, moves=mistype(j, lambda n: [-n])))


@form("wrong-move")
def wrong_number(j):
    return j.show(
        bfs(j, moves=mistype(j, lambda n: {0: [1, -1], 1: [0, 2], -1: [0, -2]}.get(n, [n // 2])))
    )


@form("wrong-piece")
def other_move_set(j):
    others = [
        moves for moves in (FOUR, FOUR + DIAGONALS, DIAGONALS, KNIGHT) if set(moves) != set(j.moves)
    ]
    return j.show(bfs(j, moves=j.rng.choice(others)))


def with_bounds(j, slipped):
    """Searches with the test slipped(index, size) on the rows, the columns or both."""

    def sound(i, n):
        return 0 <= i < n

    row_ok, col_ok = j.rng.choice([(slipped, sound), (sound, slipped), (slipped, slipped)])
    return j.show(
        bfs(j, allowed=lambda r, c: row_ok(r, j.rows) and col_ok(c, j.cols) and j.grid[r][c] != "#")
    )


@form("edge")
def skips_first(j):
    return with_bounds(j, lambda i, n: 0 < i < n)


@form("edge")
def skips_last(j):
    return with_bounds(j, lambda i, n: 0 <= i < n - 1)


@form("edge")
def skips_first_and_last(j):
    return with_bounds(j, lambda i, n: 0 < i < n - 1)


@form("wraps")
def no_lower_bound(j):
    return with_bounds(j, lambda i, n: i < n)


@form("wraps")
def catches_index_error(j):
    def allowed(r, c):
        try:
            return j.grid[r][c] != "#"  # an index of -1 raises nothing
        except IndexError:
            return False

    return j.show(bfs(j, allowed=allowed))


@form("wraps")
def flat_index(j):
    board = "".join(j.grid)
    dist, queue = [j.blank] * len(board), deque(r * j.cols + c for r, c in j.starts)
    for at in queue:
        dist[at] = 0
    while queue:
        at = queue.popleft()
        for dr, dc in j.moves:
            to = at + dr * j.cols + dc
            if (
                0 <= to < len(board) and board[to] != "#" and dist[to] == j.blank
            ):  # the column goes unchecked
                dist[to] = dist[at] + 1
                queue.append(to)
    return j.show([dist[r * j.cols : (r + 1) * j.cols] for r in range(j.rows)])


@form("transposed")
def swapped_start(j):
    return j.show(bfs(j, starts=[(y, x) for x, y in j.starts]))


@form("transposed")
def printed_by_columns(j):
    dist = bfs(j)
    return j.text([[j.cell(dist, r, c) for r in range(j.rows)] for c in range(j.cols)])


@form("transposed")
def printed_upside_down(j):
    dist = bfs(j)
    return j.text([[j.cell(dist, r, c) for c in range(j.cols)] for r in reversed(range(j.rows))])


@form("shifted-start")
def start_left_one_based(j):
    return j.show(bfs(j, starts=[(r + 1, c + 1) for r, c in j.starts]))


@form("shifted-start")
def start_lowered_again(j):
    # From row or column 0 this makes -1, which Python takes without complaint.
    return j.show(bfs(j, starts=[(r - 1, c - 1) for r, c in j.starts]))


@form("off-by-one")
def start_is_one(j):
    dist, queue = j.filled(j.blank), deque(j.starts)
    for r, c in j.starts:
        dist[r][c] = 1
    while queue:
        r, c = queue.popleft()
        for nr, nc in j.neighbours(r, c):
            if dist[nr][nc] == j.blank:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return j.show(dist)


@form("off-by-one")
def counts_layer_too_soon(j):
    dist, queue, seen, depth = j.filled(j.blank), deque(j.starts), set(j.starts), 0
    while queue:
        depth += 1  # belongs after the layer
        for _ in range(len(queue)):
            r, c = queue.popleft()
            dist[r][c] = depth
            fresh = [square for square in j.neighbours(r, c) if square not in seen]
            seen.update(fresh)
            queue.extend(fresh)
    return j.show(dist)


@form("start-revisited")
def start_not_in_seen(j):
    dist, queue = j.begin()
    seen = set()
    while queue:
        r, c = queue.popleft()
        for nr, nc in j.neighbours(r, c):
            if (nr, nc) not in seen:
                seen.add((nr, nc))
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return j.show(dist)


@form("start-revisited")
def start_only_queued(j):
    dist, queue = j.filled(j.blank), deque((r, c, 0) for r, c in j.starts)
    while queue:
        r, c, d = queue.popleft()
        for nr, nc in j.neighbours(r, c):
            if dist[nr][nc] == j.blank:
                dist[nr][nc] = d + 1
                queue.append((nr, nc, d + 1))
    return j.show(dist)


@form("zero-unreached")
def table_of_zeros(j):
    dist, queue, seen = j.filled(0), deque(j.starts), set(j.starts)
    while queue:
        r, c = queue.popleft()
        for nr, nc in j.neighbours(r, c):
            if (nr, nc) not in seen:
                seen.add((nr, nc))
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return j.show(dist)


@form("walls-ignored")
def checks_bounds_only(j):
    return j.show(bfs(j, allowed=j.inside))


@form("walls-ignored")
def compares_wall_with_number(j):
    # The grid holds characters, so no square ever equals 1.
    return j.show(bfs(j, allowed=lambda r, c: j.inside(r, c) and j.grid[r][c] != 1))


@form("stack")
def pops_the_end(j):
    dist, queue = j.begin()
    while queue:
        r, c = queue.pop()
        for nr, nc in j.neighbours(r, c):
            if dist[nr][nc] == j.blank:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return j.show(dist)


@form("stack")
def pops_the_end_marking_late(j):
    # `first_taken_wins` with pop() for popleft(): a true depth-first walk.
    dist, queue = j.filled(j.blank), [(r, c, 0) for r, c in j.starts]
    while queue:
        r, c, d = queue.pop()
        if dist[r][c] == j.blank:
            dist[r][c] = d
            queue.extend((nr, nc, d + 1) for nr, nc in j.neighbours(r, c))
    return j.show(dist)


@form("overwritten")
def marks_when_taken(j):
    dist, queue = j.begin()
    seen = set()
    for _ in range(MAX_STEPS):  # the copies in the queue multiply with each layer
        if not queue:
            return j.show(dist)
        r, c = queue.popleft()
        seen.add((r, c))
        for nr, nc in j.neighbours(r, c):
            if (nr, nc) not in seen:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    raise NoTable


@form("overwritten")
def marks_when_taken_skipping_copies(j):
    dist, queue = j.begin()
    seen = set()
    while queue:
        r, c = queue.popleft()
        if (r, c) in seen:
            continue
        seen.add((r, c))
        for nr, nc in j.neighbours(r, c):
            if (nr, nc) not in seen:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return j.show(dist)


@form("stopped-early")
def stops_when_target_queued(j):
    if j.target is None:
        raise NoTable
    dist, queue = j.begin()
    while queue:
        r, c = queue.popleft()
        for nr, nc in j.neighbours(r, c):
            if dist[nr][nc] == j.blank:
                dist[nr][nc] = dist[r][c] + 1
                if (nr, nc) == j.target:
                    return j.show(dist)
                queue.append((nr, nc))
    return j.show(dist)


@form("stopped-early")
def stops_when_target_taken(j):
    if j.target is None:
        raise NoTable
    dist, queue = j.begin()
    while queue:
        r, c = queue.popleft()
        if (r, c) == j.target:
            break
        for nr, nc in j.neighbours(r, c):
            if dist[nr][nc] == j.blank:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return j.show(dist)


@form("stopped-early")
def depth_limit(j):
    limit = j.rng.randint(2, max(2, min(j.rows, j.cols) // 2 + 1))
    dist, queue = j.begin()
    while queue:
        r, c = queue.popleft()
        if dist[r][c] >= limit:
            break
        for nr, nc in j.neighbours(r, c):
            if dist[nr][nc] == j.blank:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return j.show(dist)


@form("stopped-early")
def fixed_array_fills(j):
    # Sized by a guess, and the slots behind the head are never used again.
    size = j.rng.choice([j.rows + j.cols, 2 * max(j.rows, j.cols), j.rows * j.cols // 2])
    dist, _ = j.begin()
    queue, head, tail = j.starts + [None] * (size - len(j.starts)), 0, len(j.starts)
    while head < tail:
        r, c = queue[head]
        head += 1
        for nr, nc in j.neighbours(r, c):
            if dist[nr][nc] == j.blank and tail < size:
                dist[nr][nc] = dist[r][c] + 1
                queue[tail] = (nr, nc)
                tail += 1
    return j.show(dist)


@form("one-start")
def first_start_only(j):
    if len(j.starts) < 2:
        raise NoTable
    return j.show(bfs(j, starts=[j.starts[0]]))


@form("one-start")
def last_start_only(j):
    if len(j.starts) < 2:
        raise NoTable
    for start in j.starts:
        starts = [start]  # made anew where it should be appended to
    return j.show(bfs(j, starts=starts))


def main():
    if sys.argv[1:] == ["--kinds"]:
        print(json.dumps(list(FORMS)))
        return
    for line in filter(str.strip, sys.stdin):
        job = Job(json.loads(line))
        try:
            table = job.program(job)
        except (NoTable, IndexError):
            table = None
        print(json.dumps({"form": job.program.__name__, "table": table}), flush=True)


if __name__ == "__main__":
    main()
