from collections import deque
n, m, x, y = map(int, input().split())
a = [[-1] * (m + 1) for _ in range(n + 1)]
dx = [1, 1, 2, 2, -1, -1, -2, -2]
dy = [2, -2, 1, -1, 2, -2, 1, -1]
a[x][y] = 0
q = deque([(x, y)])
while q:
    x, y = q.popleft()
    for i in range(8):
        u, v = x + dx[i], y + dy[i]
        if 1 <= u < n and 1 <= v <= m and a[u][v] == -1:
            a[u][v] = a[x][y] + 1
            q.append((u, v))
for i in range(1, n + 1):
    print(*a[i][1:])
