from collections import deque
g = ["....", ".X..", "..X.", "...."]
d = {(0, 0): 0}; q = deque(d)
while q:
    r, c = q.popleft()
    for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
        for k in range(1, 4):
            x, y = r + a * k, c + b * k
            if not (0 <= x < 4 and 0 <= y < 4) or g[x][y] == 'X': break
            if (x, y) not in d:
                d[x, y] = d[r, c] + 1; q.append((x, y))
print(d[3, 3])
