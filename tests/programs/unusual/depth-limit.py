from collections import deque
g = ["........", "..#.....", "...S.#..", "..#.....", "........", "........"]
K = 2; q = deque([(2, 3, 0)]); seen = {(2, 3)}
while q:
    r, c, d = q.popleft()
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        a, b = r + dr, c + dc
        if d < K and 0 <= a < 6 and 0 <= b < 8 and g[a][b] != '#' and (a, b) not in seen:
            seen.add((a, b)); q.append((a, b, d + 1))
print(len(seen))
