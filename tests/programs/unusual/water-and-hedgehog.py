from collections import deque
g = [list(r) for r in ["D...*.", ".X.X..", "....S.", "......"]]
q = deque([(0, 4, '*', 0), (2, 4, 'S', 0)]); ans = "KAKTUS"
while q and ans == "KAKTUS":
    r, c, who, t = q.popleft()
    for a, b in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
        if 0 <= a < 4 and 0 <= b < 6:
            if who == 'S' and g[a][b] == 'D':
                ans = t + 1; break
            if g[a][b] == '.':
                g[a][b] = who; q.append((a, b, who, t + 1))
print(ans)
