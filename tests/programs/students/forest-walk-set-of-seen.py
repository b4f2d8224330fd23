from collections import deque

def bfs(forest, rows, cols, start):
    q = deque([(start, 0)])
    seen = {start}
    while q:
        (r, c), steps = q.popleft()
        if forest[r][c] == 'H':
            return steps
        for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            nr, nc = r + dr, c + dc
            if nr < rows and nc < cols:
                if forest[nr][nc] != '*' and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    q.append(((nr, nc), steps + 1))
    return -1

rows, cols = map(int, input().split())
forest = [input().strip() for _ in range(rows)]
print(bfs(forest, rows, cols, (0, 0)))
