from collections import deque
rows = open(0).read().split()
H, W = len(rows), len(rows[0])
def wall(r, c):
    return 0 <= r < H and 0 <= c < W and rows[r][c] == '#'
out = {(-1, -1)}; q = deque(out); fence = 0
while q:
    r, c = q.popleft()
    for p in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
        if not (-1 <= p[0] <= H and -1 <= p[1] <= W): continue
        if wall(*p): fence += 1
        elif p not in out:
            out.add(p); q.append(p)
print(fence)
