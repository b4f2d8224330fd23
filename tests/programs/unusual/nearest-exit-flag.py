from collections import deque
g = ["#####.#", "#...#.#", "#.#...#", "#.....#", "#.#####"]
q = deque([(2, 3)]); d = {(2, 3): 0}; best = None
while q:
    r, c = q.popleft()
    for a, b in (r-1, c), (r+1, c), (r, c+1), (r, c-1):
        if not (0 <= a < 5 and 0 <= b < 7):
            if best is None: best = d[r, c] + 1
            break
        if g[a][b] == '.' and (a, b) not in d:
            d[a, b] = d[r, c] + 1; q.append((a, b))
print(best)
