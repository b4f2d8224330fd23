from collections import deque
g = [input() for _ in range(int(input()))]
q = deque([(0, 0, 0)]); seen = {(0, 0)}
ans = -1
while q:
    r, c, d = q.popleft()
    if (r, c) == (len(g) - 1, len(g[0]) - 1):
        ans = d
        break
    for a, b in ((r + 1, c), (r, c + 1)):
        if a < len(g) and b < len(g[0]) and g[a][b] == '.' and (a, b) not in seen:
            seen.add((a, b)); q.append((a, b, d + 1))
print(ans)
