from collections import deque
g = ["....#", ".#...", "...#.", "....."]
def around(r, c):
    out = []
    for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
        a, b = r + dr, c + dc
        if a < 0 or b < 0 or a > 3 or b > 4: continue
        if g[a][b] == '#':
            break
        out.append((a, b))
    return out
d = {(0, 0): 0}; q = deque(d)
while q:
    p = q.popleft()
    for n in around(*p):
        if n not in d: d[n] = d[p] + 1; q.append(n)
print(len(d))
