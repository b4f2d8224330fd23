from collections import deque
g = [".....", ".#.#.", ".....", ".#..."]
d = {(2, 2): 0}; q = deque([(2, 2)])
while q:
    x, y = q.popleft(); k = d[x, y]
    for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
        x += dx; y += dy
        if 0 <= x < 4 and 0 <= y < 5 and g[x][y] == '.' and (x, y) not in d:
            d[x, y] = k + 1; q.append((x, y))
print(d.get((3, 4), -1))
