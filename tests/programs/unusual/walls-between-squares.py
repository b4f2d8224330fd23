from collections import deque
right = [[0, 1, 0], [0, 0, 1], [1, 0, 0]]
down = [[0, 1, 0], [1, 0, 0], [0, 0, 0]]
d = {(0, 0): 0}; q = deque(d)
while q:
    r, c = q.popleft()
    if (r, c) == (2, 2): print(d[r, c]); break
    out = []
    if c < 2 and not right[r][c]: out.append((r, c + 1))
    if c and not right[r][c - 1]: out.append((r, c - 1))
    if r < 2 and not down[r][c]: out.append((r + 1, c))
    if r and not down[r - 1][c]: out.append((r - 1, c))
    for p in out:
        if p not in d: d[p] = d[r, c] + 1; q.append(p)
