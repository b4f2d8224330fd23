from collections import deque
E = {0: [(1, 9), (2, 5), (3, 1)], 1: [(4, 1)], 2: [(1, 1), (4, 9)], 3: [(2, 1)], 4: [(5, 1)], 5: [(6, 1)], 6: []}
d = [99] * 7; d[0] = 0; q = deque([0])
while q:
    u = q.popleft()
    for v, w in E[u]:
        if d[u] + w < d[v]:
            d[v] = d[u] + w; q.append(v)
print(d)
