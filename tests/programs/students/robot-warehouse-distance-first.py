from collections import deque

def read_floor():
    rows = int(input().split()[0])
    return [input().split() for _ in range(rows)]

def where(floor, what):
    return next((i, j) for i, r in enumerate(floor) for j, v in enumerate(r) if v == what)

def free(floor, pos):
    i, j = pos
    return 0 <= i < len(floor) and 0 <= j < len(floor[i]) and floor[i][j] != 'X'

def search(floor):
    src, dst = where(floor, 'R'), where(floor, 'T')
    fringe = deque([(0, src)])
    closed = set()
    while fringe:
        n, pos = fringe.popleft()
        if pos == dst:
            return n
        if pos in closed:
            continue
        closed.add(pos)
        for step in (0, 1), (1, 0), (0, -1), (-1, 0):
            nxt = (pos[0] + step[0], pos[1] + step[1])
            if free(floor, nxt) and nxt not in closed:
                fringe.append((n + 1, nxt))
    return -1

print(search(read_floor()))
