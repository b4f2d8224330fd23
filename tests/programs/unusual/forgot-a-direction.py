from collections import deque
g = [".....", ".###.", ".#G#.", ".#...", "S.#.."]
q = deque([(4, 0, 0)]); seen = {(4, 0)}
while q:
    r, c, d = q.popleft()
    if g[r][c] == 'G': print(d); break
    for dr, dc in [(-1, 0), (1, 0), (0, 1)]:
        a, b = r + dr, c + dc
        if 0 <= a < 5 and 0 <= b < 5 and g[a][b] != '#' and (a, b) not in seen:
            seen.add((a, b)); q.append((a, b, d + 1))
else: print(-1)
