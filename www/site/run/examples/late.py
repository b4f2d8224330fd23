from collections import deque


def fewest_moves(grid):
    n = len(grid)
    seen = set()
    queue = deque([(0, 0, 0)])
    while queue:
        r, c, moves = queue.popleft()
        if (r, c) == (n - 1, n - 1):
            return moves
        seen.add((r, c))
        for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            inside = 0 <= nr < n and 0 <= nc < n
            if inside and grid[nr][nc] == 0 and (nr, nc) not in seen:
                queue.append((nr, nc, moves + 1))
    return -1
