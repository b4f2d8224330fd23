from collections import deque

R, C = map(int, input().split())
sy, sx = map(int, input().split())
gy, gx = map(int, input().split())
c = [input() for _ in range(R)]
sy -= 1; sx -= 1; gy -= 1; gx -= 1

d = [[-1] * C for _ in range(R)]
d[sy][sx] = 0
que = deque([[sy, sx]])
while que:
    y, x = que.popleft()
    for i, j in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        if c[y + i][x + j] == '.' and d[y + i][x + j] == -1:
            d[y + i][x + j] = d[y][x] + 1
            que.append([y + i, x + j])
print(d[gy][gx])
