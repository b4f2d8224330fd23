from collections import deque
g = ["S.#..", "#.##.", "#...E"]
q = deque([(0, 0, 0)]); seen = {(0, 0)}
while q:
    r, c, d = q.popleft()
    if g[r][c] == 'E': print(d); break
    for a, b in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
        if 0 <= a < 3 and 0 <= b < 5 and g[a][b] == '#' and (a, b) not in seen:
            seen.add((a, b)); q.append((a, b, d + 1))
else: print(-1)
