from collections import deque
g = ["....", ".#..", "...."]
d = [[-1] * 4 for _ in g]; w = [[0] * 4 for _ in g]; d[0][0] = 0; w[0][0] = 1
q = deque([(0, 0)])
while q:
    r, c = q.popleft()
    for a, b in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
        if 0 <= a < 3 and 0 <= b < 4 and g[a][b] == '.':
            if d[a][b] < 0: d[a][b] = d[r][c] + 1; q.append((a, b))
            if d[a][b] == d[r][c] + 1: w[a][b] += w[r][c]
print(w[2][3])
