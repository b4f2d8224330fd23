from collections import deque
def shortest(grid):
    R, C = len(grid), len(grid[0]); q = deque([(0, 0, 0)]); seen = {(0, 0)}
    while q:
        r, c, d = q.popleft()
        if (r, c) == (R - 1, C - 1): return d
        for a, b in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
            if 0 <= a < R and 0 <= b < C and (a, b) not in seen:
                seen.add((a, b)); q.append((a, b, d + 1))
    return -1
