from collections import deque
g = ["....#", ".#...", "...#.", "....."]
q = deque(); q.append(0); q.append(0); d = {(0, 0): 0}
while q:
    x = q.popleft()
    y = q.popleft()
    for a, b in (x+1, y), (x-1, y), (x, y+1), (x, y-1):
        if 0 <= a < 4 and 0 <= b < 5 and g[a][b] == '.' and (a, b) not in d:
            d[a, b] = d[x, y] + 1; q.append(a); q.append(b)
print(d[3, 4])
