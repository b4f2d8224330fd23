import sys
from collections import deque

maze = sys.stdin.read().split()
rows, cols = len(maze), len(maze[0])

dist = {(0, 0): 0}
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    if maze[r][c] == "T":
        print(dist[r, c])
        break
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        nr, nc = r + dr, c + dc
        if not (0 <= nr < rows and 0 <= nc < cols):
            continue
        if maze[nr][nc] != "#" and (nr, nc) not in dist:
            dist[nr, nc] = dist[r, c] + 1
            queue.append((nr, nc))
