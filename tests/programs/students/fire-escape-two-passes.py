import sys
from collections import deque
input = sys.stdin.readline

r, c = map(int, input().split())
board = [list(input().rstrip()) for _ in range(r)]
ft = [[-1]*c for _ in range(r)]
jt = [[-1]*c for _ in range(r)]
fq, jq = deque(), deque()
dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]
for i in range(r):
    for j in range(c):
        if board[i][j] == 'F':
            fq.append((i, j)); ft[i][j] = 0
        if board[i][j] == 'J':
            jq.append((i, j)); jt[i][j] = 0

while fq:
    x, y = fq.popleft()
    for k in range(4):
        nx, ny = x+dx[k], y+dy[k]
        if nx < 0 or nx >= r or ny < 0 or ny >= c: continue
        if ft[nx][ny] >= 0 or board[nx][ny] == '#': continue
        ft[nx][ny] = ft[x][y]+1
        fq.append((nx, ny))

while jq:
    x, y = jq.popleft()
    for k in range(4):
        nx, ny = x+dx[k], y+dy[k]
        if nx < 0 or nx >= r or ny < 0 or ny >= c:
            print(jt[x][y]+1)
            sys.exit(0)
        if jt[nx][ny] >= 0 or board[nx][ny] == '#': continue
        if ft[nx][ny] != -1 and ft[nx][ny] <= jt[x][y]+1: continue
        jt[nx][ny] = jt[x][y]+1
        jq.append((nx, ny))
print("IMPOSSIBLE")
