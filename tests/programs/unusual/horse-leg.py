from collections import deque
B = [".....", "..#..", ".#...", "...#.", "....."]
M = [(-2, -1, -1, 0), (-2, 1, -1, 0), (2, -1, 1, 0), (2, 1, 1, 0), (-1, -2, 0, -1), (1, -2, 0, -1), (-1, 2, 0, 1), (1, 2, 0, 1)]
d = {(2, 2): 0}; q = deque(d)
while q:
    r, c = q.popleft()
    for a, b, x, y in M:
        if 0 <= r + a < 5 and 0 <= c + b < 5 and B[r + x][c + y] != '#' and B[r + a][c + b] != '#' and (r + a, c + b) not in d:
            d[r + a, c + b] = d[r, c] + 1; q.append((r + a, c + b))
print(d.get((0, 0), -1))
