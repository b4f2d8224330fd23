from collections import deque
n, m = map(int, input().split()); a = [input() for _ in range(n)]
d = [[[0] * 2 for _ in range(m)] for _ in range(n)]
d[0][0][0] = 1; q = deque([(0, 0, 0)])
def bfs():
    while q:
        x, y, w = q.popleft()
        if x == n - 1 and y == m - 1: return d[x][y][w]
        for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
            u, v = x + dx, y + dy
            if 0 <= u < n and 0 <= v < m:
                k = w + (a[u][v] == '#')
                if k < 2 and not d[u][v][k]:
                    d[u][v][k] = d[x][y][w] + 1; q.append((u, v, k))
    return -1
print(bfs())
