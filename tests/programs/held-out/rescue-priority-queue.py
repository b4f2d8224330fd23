from heapq import heappush, heappop
import sys

lines = sys.stdin.read().splitlines()
n, m = map(int, lines[0].split())
jail = lines[1:n + 1]
for i in range(n):
    if 'r' in jail[i]:
        sx, sy = i, jail[i].find('r')

h = [(sx, sy, 0)]
vis = {(sx, sy)}
ans = -1
while h:
    x, y, t = heappop(h)
    if jail[x][y] == 'a':
        ans = t
        break
    for u, v in (x, y+1), (x, y-1), (x+1, y), (x-1, y):
        if 0 <= u < n and 0 <= v < m and jail[u][v] != '#' and (u, v) not in vis:
            vis.add((u, v))
            heappush(h, (u, v, t + 1))
print(ans)
