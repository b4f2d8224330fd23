from collections import deque
n, m = map(int, input().split())
g = [input() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if g[i][j] == 'S': s = (i, j)
        if g[i][j] == 'E': e = (i, j)
seen = [[False] * m for _ in range(n)]
q = deque([(s[0], s[1], 0)])
seen[s[0]][s[1]] = True
ans = -1
cnt = 0
while q:
    r, c, d = q.popleft()
    cnt += 1
    if (r, c) == e:
        ans = d
        break
    for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        nr, nc = r + dr, c + dc
        if not (0 <= nr < n and 0 <= nc < m):
            continue
        if g[nr][nc] == '#':
            continue
        if not seen[nr][nc]:
            continue
        seen[nr][nc] = True
        q.append((nr, nc, d + 1))
print(ans)
