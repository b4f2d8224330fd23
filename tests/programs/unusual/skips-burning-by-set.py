from collections import deque
g = ["S....", ".#.#.", ".....", "....E"]
burning = {(0, 4), (1, 4), (2, 4)}
q = deque([(0, 0, 0)]); seen = {(0, 0)}
while q:
    r, c, d = q.popleft()
    if g[r][c] == 'E': print(d); break
    for p in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
        if p in burning or p in seen: continue
        if 0 <= p[0] < 4 and 0 <= p[1] < 5 and g[p[0]][p[1]] != '#':
            seen.add(p); q.append((*p, d + 1))
