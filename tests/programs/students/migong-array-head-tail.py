# 走迷宫 数组模拟队列
N = 15
n, m = map(int, input().split())
g = [[1] * N for _ in range(N)]
for i in range(1, n + 1):
    g[i][1:m + 1] = list(map(int, input().split()))
d = [[-1] * N for _ in range(N)]  # 到起点的距离
q = [None] * (N * N)

def bfs():
    hh, tt = 0, 0
    q[0] = (1, 1)
    d[1][1] = 0
    dx, dy = [-1, 0, 1, 0], [0, 1, 0, -1]
    while hh <= tt:
        t = q[hh]  # 取队头
        hh += 1
        for i in range(4):
            x, y = t[0] + dx[i], t[1] + dy[i]
            if g[x][y] == 0 and d[x][y] == -1:
                d[x][y] = d[t[0]][t[1]] + 1
                tt += 1
                q[tt] = (x, y)  # 入队
    return d[n][m]

print(bfs())
