from collections import deque
g = [[1,1,0,0,1],[0,1,0,1,1],[0,0,0,0,1],[1,1,0,0,1]]
seen = set(); k = 0
for i in range(4):
    for j in range(5):
        if g[i][j] and (i, j) not in seen:
            k += 1; seen.add((i, j)); q = deque([(i, j)])
            while q:
                x, y = q.popleft()
                for a, b in [p for p in ((x+1, y), (x-1, y), (x, y+1), (x, y-1)) if 0 <= p[0] < 3 and 0 <= p[1] < 5]:
                    if g[a][b] and (a, b) not in seen:
                        seen.add((a, b)); q.append((a, b))
print(k)
