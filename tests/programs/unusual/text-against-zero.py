from collections import deque
n, m = map(int, input().split()); g = [input() for _ in range(n)]
d = [[0] * m for _ in range(n)]; d[0][0] = 1; q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    for a, b in (x+1, y), (x-1, y), (x, y+1), (x, y-1):
        if a < 0 or b < 0 or a >= n or b >= m: continue
        if g[a][b] == 1 and d[a][b] == 0:
            d[a][b] = d[x][y] + 1; q.append((a, b))
print(d[n - 1][m - 1])
