from collections import deque
g = ["S....", ".#.#.", ".....", ".#..E"]
q = deque([(0, 0, 0)]); seen = {(0, 0)}
def ok(r, c): return 0 <= r < 4 and 0 <= c < 5 and g[r][c] != '#' and (r, c) not in seen
while q:
    r, c, d = q.popleft()
    if g[r][c] == 'E': print(d); break
    if ok(r + 1, c): seen.add((r + 1, c)); q.append((r + 1, c, d + 1))
    elif ok(r, c + 1): seen.add((r, c + 1)); q.append((r, c + 1, d + 1))
    elif ok(r - 1, c): seen.add((r - 1, c)); q.append((r - 1, c, d + 1))
    elif ok(r, c - 1): seen.add((r, c - 1)); q.append((r, c - 1, d + 1))
else: print(-1)
