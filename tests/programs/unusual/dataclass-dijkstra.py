from __future__ import annotations
import heapq, sys
from dataclasses import dataclass, field
@dataclass(frozen=True, order=True)
class P:
    r: int
    c: int
    def around(self):
        return [P(self.r + a, self.c + b) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))]
g = [list(map(int, l.strip())) for l in sys.stdin]
best = {P(0, 0): 0}; h = [(0, P(0, 0))]
while h:
    d, p = heapq.heappop(h)
    for n in p.around():
        if 0 <= n.r < len(g) and 0 <= n.c < len(g[0]) and d + g[n.r][n.c] < best.get(n, 99):
            best[n] = d + g[n.r][n.c]; heapq.heappush(h, (best[n], n))
print(best[P(3, 3)])
