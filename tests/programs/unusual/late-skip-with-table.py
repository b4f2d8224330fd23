from collections import deque
g = ["......", "..#...", "......", "...#.."]
vis = [[False] * 6 for _ in range(4)]
q = deque([((0, 0), 0)])
while q:
    (r, c), d = q.popleft()
    if r == 3 and c == 5: print(d); break
    if vis[r][c]: continue
    vis[r][c] = True
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        if 0 <= r + dr < 4 and 0 <= c + dc < 6 and g[r + dr][c + dc] != '#':
            q.append(((r + dr, c + dc), d + 1))
