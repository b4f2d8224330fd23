from collections import deque
g = [".....", ".....", "....."]
q = deque([(0, 0)]); parent = {(0, 0): None}
while q:
    cur = q.pop()
    if cur == (2, 0): break
    for a, b in (1, 0), (-1, 0), (0, -1), (0, 1):
        n = (cur[0] + a, cur[1] + b)
        if 0 <= n[0] < 3 and 0 <= n[1] < 5 and n not in parent:
            parent[n] = cur; q.append(n)
path = []
while cur: path.append(cur); cur = parent[cur]
print(path[::-1])
