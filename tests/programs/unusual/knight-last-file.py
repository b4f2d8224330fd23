from collections import deque
s, t = input().split()
a = (ord(s[0]) - 97, int(s[1]) - 1); b = (ord(t[0]) - 97, int(t[1]) - 1)
d = {a: 0}; q = deque([a])
while q:
    x, y = q.popleft()
    if (x, y) == b: print(d[b]); break
    for u, v in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
        if 0 <= x + u < 7 and 0 <= y + v < 7 and (x + u, y + v) not in d:
            d[x + u, y + v] = d[x, y] + 1; q.append((x + u, y + v))
else: print(-1)
