from collections import deque
row = [-1] * 4
d = [row for _ in range(3)]
d[0][0] = 0; q = deque([(0, 0)])
while q:
    r, c = q.popleft()
    for a, b in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
        if 0 <= a < 3 and 0 <= b < 4 and d[a][b] < 0:
            d[a][b] = d[r][c] + 1; q.append((a, b))
print(d)
