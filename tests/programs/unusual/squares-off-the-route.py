from collections import deque
n, m = map(int, input().split())
g = [input() for _ in range(n)]
d = [[0] * m for _ in range(n)]; d[0][0] = 1
q = deque([(0, 0)])
while q:
    r, c = q.popleft()
    for x, y in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
        if 0 <= x < n and 0 <= y < m and g[x][y] != '#' and not d[x][y]:
            d[x][y] = d[r][c] + 1; q.append((x, y))
print(sum(r.count('.') for r in g) - d[-1][-1] if d[-1][-1] else -1)
