from collections import deque
n, m = map(int, input().split()); g = [input() for _ in range(n)]
q = deque([(0, 0)]); seen = {(0, 0)}; steps = 0
while q:
    r, c = q.popleft()
    if r == n - 1 and c == m - 1: break
    steps += 1
    for a, b in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
        if 0 <= a < n and 0 <= b < m and g[a][b] == '0' and (a, b) not in seen:
            seen.add((a, b)); q.append((a, b))
print("Steps:", steps)
