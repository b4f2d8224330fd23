from collections import deque
g = [list(r) for r in ["0110", "1110", "0001", "1011"]]
dx = [-1, 1, 0, 0]; dy = [0, 0, 1, -1]; k = 0
for i in range(4):
    for j in range(4):
        if g[i][j] == '1':
            k += 1; g[i][j] = '0'; q = deque([(i, j)])
            while q:
                x, y = q.popleft()
                for t in range(3):
                    a, b = x + dx[t], y + dy[t]
                    if 0 <= a < 4 and 0 <= b < 4 and g[a][b] == '1':
                        g[a][b] = '0'; q.append((a, b))
print(k)
