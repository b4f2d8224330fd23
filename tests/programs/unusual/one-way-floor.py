from collections import deque
g = ["..-..", ".|#|.", "..-.."]
q = deque([(0, 0)]); d = {(0, 0): 0}
while q:
    r, c = q.popleft()
    for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if g[r][c] == '-' and a or g[r][c] == '|' and b: continue
        if 0 <= r + a < 3 and 0 <= c + b < 5 and g[r + a][c + b] != '#' and (r + a, c + b) not in d:
            d[r + a, c + b] = d[r, c] + 1; q.append((r + a, c + b))
print(d[2, 4])
