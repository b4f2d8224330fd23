from collections import deque
n, m = map(int, input().split()); g = [list(map(int, input().split())) for _ in range(n)]
d = [[-1] * m for _ in range(n)]; d[0][0] = 0; q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        a, b = x + dx, y + dy
        if 0 < a < n and 0 < b < m and g[a][b] == 0 and d[a][b] == -1:
            d[a][b] = d[x][y] + 1; q.append((a, b))
print(d[n - 1][m - 1])
