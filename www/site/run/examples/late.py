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
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < n):
                continue
            if grid[nr][nc] == 0 and (nr, nc) not in seen:
                queue.append((nr, nc, moves + 1))
    return -1
