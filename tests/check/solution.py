"""A contest solution by plain search. Usage: solution.py FORMAT [MISTAKE]"""

import sys
from collections import deque

KNIGHT = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if abs(x * y) == 2]
KING = [(x, y) for x in range(-1, 2) for y in range(-1, 2) if x or y]
mistake = sys.argv[2] if len(sys.argv) > 2 else None
numbers = map(int, sys.stdin.read().split())
distances = {}


def pair():
    return next(numbers), next(numbers)


def path():
    side, start, target = next(numbers), pair(), pair()
    if mistake != "not-reset":
        distances.clear()
    if mistake == "no-edges":
        return formula(start, target)
    distances[start] = 0
    queue = deque([start])
    while queue:
        x, y = square = queue.popleft()
        if square == target:
            return distances[square]
        for dx, dy in KNIGHT:
            after = x + dx, y + dy
            if 0 <= after[0] < side and 0 <= after[1] < side and after not in distances:
                distances[after] = distances[square] + 1
                queue.append(after)
    return -1


def rescue():
    """Each piece's possible squares are the bits of one integer, with two spare bits a row."""
    (rows, columns), deadline = pair(), next(numbers)
    stride = columns + 2
    board = int(("00" + "1" * columns) * rows, 2)
    king, knight = (1 << (x - 1) * stride + y - 1 for x, y in (pair(), pair()))

    def spread(squares, moves):
        after = 0
        for dx, dy in moves:
            shift = dx * stride + dy
            after |= squares << shift if shift > 0 else squares >> -shift
        return after & board

    for tick in range(1, deadline + (mistake != "stops-early")):
        king = spread(king, KING + [(0, 0)] * (mistake == "king-waits"))
        knight = spread(knight, KNIGHT)
        if king & knight:
            return tick
    return "OH,NO!"


def formula(start, target):
    short, long = sorted(abs(a - b) for a, b in zip(start, target))
    if (long, short) == (1, 0):
        return 3
    if (long, short) == (2, 2) and mistake != "no-exception":
        return 4
    moves = max((long + 1) // 2, (long + short + 2) // 3)
    return moves + (moves + long + short) % 2


if sys.argv[1] == "infinite":
    print(formula(pair(), pair()))
else:
    for number in range(1, next(numbers) + 1):
        if sys.argv[1] == "rescue":
            print(f"Case #{number}:")
        print(rescue() if sys.argv[1] == "rescue" else path())
