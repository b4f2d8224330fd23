from collections import deque
g = ["....", ".#..", "#...", "...."]
def wall(r, c, t): return r - t >= 0 and g[r - t][c] == '#'
q = deque([(3, 0, 0)]); seen = set(); ok = 0
while q:
    r, c, t = q.popleft()
    if (r, c) == (0, 3): ok = 1; break
    for dr in (-1, 0, 1):
        for dc in (-1, 0, 1):
            a, b = r + dr, c + dc
            if 0 <= a < 4 and 0 <= b < 4 and not wall(a, b, t) and not wall(a, b, t + 1) and (a, b, t + 1) not in seen:
                seen.add((a, b, t + 1)); q.append((a, b, t + 1))
print(ok)
