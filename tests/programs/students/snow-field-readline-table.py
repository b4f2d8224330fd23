import sys
from collections import deque
readline = sys.stdin.readline
INF = 10 ** 9

H, W = map(int, readline().split())
A = [readline().rstrip() for _ in range(H)]
for h in range(H):
    for w in range(W):
        if A[h][w] == 'S': sh, sw = h, w
        if A[h][w] == 'G': gh, gw = h, w

cost = [[INF] * W for _ in range(H)]
cost[sh][sw] = 0
dq = deque([(sh, sw)])
while dq:
    h, w = dq.popleft()
    for dh, dw in zip((0, 1, 0, -1), (1, 0, -1, 0)):
        nh, nw = h + dh, w + dw
        if not (0 < nh < H and 0 < nw < W):
            continue
        if A[nh][nw] == '#' or cost[nh][nw] != INF:
            continue
        cost[nh][nw] = cost[h][w] + 1
        dq.append((nh, nw))
print(cost[gh][gw] if cost[gh][gw] < INF else -1)
