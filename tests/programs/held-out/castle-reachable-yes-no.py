from collections import deque
h, w = map(int, input().split())
town = [list(input()) for i in range(h)]
been = [[0] * w for i in range(h)]
d = deque()
for i in range(h):
    for j in range(w):
        if town[i][j] == "s":
            d.append([i, j])
            been[i][j] = 1
ok = False
while len(d) > 0:
    a, b = d.popleft()
    if town[a][b] == "g":
        ok = True
        break
    for e, f in [[a+1, b], [a-1, b], [a, b+1], [a, b-1]]:
        if 0 <= e < h and 0 <= f < w and town[e][f] != "#" and been[e][f] == 0:
            d.append([e, f])
print("Yes" if ok else "No")
