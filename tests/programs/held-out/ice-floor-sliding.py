from collections import deque
H, W = map(int, input().split())
S = [input() for _ in range(H)]
best = {}
for i in range(H):
    for j in range(W):
        if S[i][j] == "s": best[i, j] = 0
        if S[i][j] == "g": goal = (i, j)
Q = deque(best.keys())
while Q:
    i, j = Q.popleft()
    for di, dj in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        a, b = i, j
        # keep going until a rock stops us
        while S[a + di][b + dj] != "#":
            a += di
            b += dj
        if (a, b) not in best:
            best[a, b] = best[i, j] + 1
            Q.append((a, b))
print(best.get(goal, -1))
