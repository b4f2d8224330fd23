import heapq
import sys

SIZE = 6
bad = set()
for ln in sys.stdin.read().split():
    x, y = ln.split(",")
    bad.add((int(x), int(y)))

pq = [(0, 0, 0)]
done = set()
while pq:
    cost, x, y = heapq.heappop(pq)
    if (x, y) in done:
        continue
    done.add((x, y))
    if (x, y) == (SIZE, SIZE):
        print(cost)
        break
    for nx, ny in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]:
        if 0 <= nx <= SIZE and 0 <= ny <= SIZE and (nx, ny) not in bad and (nx, ny) not in done:
            heapq.heappush(pq, (cost + 1, nx, ny))
