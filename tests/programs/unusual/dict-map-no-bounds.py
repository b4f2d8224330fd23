from collections import deque
rows = open(0).read().split()
walls = {(r, c) for r, row in enumerate(rows) for c, ch in enumerate(row) if ch == '#'}
q = deque([((0, 0), 0)]); seen = {(0, 0)}
while q:
    (r, c), d = q.popleft()
    if (r, c) == (2, 4): print(d); break
    for p in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
        if p not in walls and p not in seen:
            seen.add(p); q.append((p, d + 1))
