import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
miro = [sys.stdin.readline().strip() for _ in range(n)]
visit = [[False] * m for _ in range(n)]
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]

q = deque()
q.append((0, 0, 1))
while q:
    x, y, cnt = q.popleft()
    visit[x][y] = True
    if x == n - 1 and y == m - 1:
        print(cnt)
        break
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if 0 <= nx < n and 0 <= ny < m:
            if miro[nx][ny] == '1' and not visit[nx][ny]:
                q.append((nx, ny, cnt + 1))
