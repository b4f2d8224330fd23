import sys
from collections import deque
input = sys.stdin.readline

def worm(sy, sx):
    q = deque([(sy, sx)])
    checked[sy][sx] = True
    while q:
        y, x = q.popleft()
        for yy, xx in ((y, x+1), (y+1, x), (y, x-1), (y-1, x)):
            if 0 <= yy < N and 0 <= xx < M and farm[yy][xx] and not checked[yy][xx]:
                checked[yy][xx] = True
                q.append((yy, xx))

for _ in range(int(input())):
    M, N, K = map(int, input().split())
    farm = [[0] * M for _ in range(N)]
    checked = [[False] * N for _ in range(M)]
    for _ in range(K):
        x, y = map(int, input().split())
        farm[y][x] = 1
    cnt = 0
    for y in range(N):
        for x in range(M):
            if farm[y][x] and not checked[y][x]:
                worm(y, x)
                cnt += 1
    print(cnt)
