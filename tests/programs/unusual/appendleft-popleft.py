from collections import deque
n, k = 5, 17
d = {n: 0}; q = deque([n])
while q:
    x = q.popleft()
    if x == k: print(d[x]); break
    for y in (2 * x, x + 1, x - 1):
        if 0 <= y <= 40 and y not in d:
            d[y] = d[x] + 1; q.appendleft(y)
