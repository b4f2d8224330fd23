from collections import deque
g = ["..#..", "..#..", "..#.."]
q = deque([(0, 0, 0)])
while q:
    r, c, d = q.popleft()
    if (r, c) == (2, 4): print(d); break
    q.extend((a, b, d + 1) for a, b in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)) if 0 <= a < 3 and 0 <= b < 5 and g[a][b] == '.')
