# 迷宫救公主  S起点 T终点 *是墙
import collections
n, m = map(int, input().split())
ditu = [list(input()) for _ in range(n)]
Dian = collections.namedtuple('Dian', ['x', 'y', 'step'])

def sou(x, y):
    duilie = collections.deque([Dian(x, y, 0)])
    while duilie:
        p = duilie.popleft()
        if ditu[p.x][p.y] == 'T':
            return p.step
        for fx in [(-1, 0), (0, -1), (1, 0), (0, 1)]:
            xx, yy = p.x + fx[0], p.y + fx[1]
            if 0 <= xx < n and 0 <= yy < m and (xx, yy) not in zouguo:
                if ditu[xx][yy] == '.':
                    zouguo.add((xx, yy))
                    duilie.append(Dian(xx, yy, p.step + 1))
    return -1

for i in range(n):
    for j in range(m):
        if ditu[i][j] == 'S':
            zouguo = {(i, j)}
            print(sou(i, j))
