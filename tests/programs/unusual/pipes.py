from collections import deque
G = ["F-7..", "|.|.F", "|.L-J", "L--7.", "...|."]
OPEN = {'|': 'NS', '-': 'EW', 'L': 'NE', 'J': 'NW', '7': 'SW', 'F': 'SE', '.': ''}
D = {'N': (-1, 0), 'S': (1, 0), 'E': (0, 1), 'W': (0, -1)}
dist = {(0, 0): 0}
q = deque([(0, 0)])
while q:
    r, c = q.popleft()
    for way in OPEN[G[r][c]]:
        a, b = r + D[way][0], c + D[way][1]
        if 0 <= a < 5 and 0 <= b < 5 and (a, b) not in dist:
            dist[a, b] = dist[r, c] + 1
            q.append((a, b))
print(max(dist.values()))
