import sys
from collections import deque
def main():
    data = sys.stdin.read().split()
    h, w = int(data[0]), int(data[1])
    a = [[int(data[2 + i * w + j]) for j in range(w)] for i in range(h)]
    dist = [[-1] * w for _ in range(h)]
    dist[0][0] = 0
    dx = [0, 0, 1, -1]
    dy = [1, -1, 0, 0]
    dq = deque()
    dq.append([0, 0])
    while len(dq) > 0:
        x, y = dq.popleft()
        for k in range(4):
            nx = x + dx[k]
            ny = y + dx[k]
            if nx >= 0 and nx < h and ny >= 0 and ny < w and a[nx][ny] == 0 and dist[nx][ny] == -1:
                dist[nx][ny] = dist[x][y] + 1
                dq.append([nx, ny])
    print(dist[h - 1][w - 1])
main()
