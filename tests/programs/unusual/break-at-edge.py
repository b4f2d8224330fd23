from collections import deque
n, m = map(int, input().split()); g = [input() for _ in range(n)]
dx = [-1, 1, 0, 0]; dy = [0, 0, -1, 1]
d = [[0] * m for _ in range(n)]; d[0][0] = 1; q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    for i in range(4):
        if not (0 <= x + dx[i] < n and 0 <= y + dy[i] < m): break
        a, b = x + dx[i], y + dy[i]
        if g[a][b] == '1' and not d[a][b]:
            d[a][b] = d[x][y] + 1; q.append((a, b))
print(d[n - 1][m - 1])
