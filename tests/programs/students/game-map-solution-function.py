from collections import deque

def solution(maps):
    n = len(maps)
    m = len(maps[0])
    dist = {(0, 0): 1}
    Q = deque([(0, 0)])
    while Q:
        y, x = Q.popleft()
        for dy, dx in (1, 0), (-1, 0), (0, 1), (0, -1):
            ny, nx = y + dy, x + dx
            if 0 <= nx < n and 0 <= ny < m:
                if maps[ny][nx] == 1 and (ny, nx) not in dist:
                    dist[(ny, nx)] = dist[(y, x)] + 1
                    Q.append((ny, nx))
    return dist.get((n - 1, m - 1), -1)
