import sys
from collections import deque

lines = iter(sys.stdin.read().split("\n"))
n, m = map(int, next(lines).split())
g = [next(lines) for _ in range(n)]
vis = set()

def ask(a, b, c, d):
    q = deque([(a, b, 0)])
    vis.add((a, b))
    while q:
        x, y, k = q.popleft()
        if x == c and y == d:
            return k
        for u, v in (x+1, y), (x, y+1), (x-1, y), (x, y-1):
            if 0 <= u < n and 0 <= v < m and g[u][v] == '.' and (u, v) not in vis:
                vis.add((u, v))
                q.append((u, v, k+1))
    return -1

for _ in range(int(next(lines))):
    print(ask(*map(int, next(lines).split())))
