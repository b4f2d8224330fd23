from collections import defaultdict, deque
import sys
I = lambda: map(int, sys.stdin.readline().split())

def solve():
    n, m = I()
    g = defaultdict(list)
    for _ in range(m):
        u, v = I()
        g[u].append(v); g[v].append(u)
    side = {}
    for s in range(1, n+1):
        if s in side: continue
        side[s] = 0
        z = deque([s])
        while z:
            u = z.popleft()
            for v in g[u]:
                if v not in side:
                    side[v] = side[u] ^ 1
                    z.append(v)
                elif side[v] == side[u]:
                    return "NO"
    return "YES"

T, = I()
for _ in range(T): print(solve())
