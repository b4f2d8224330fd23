from collections import deque

GOAL = [1, 2, 3, 4, 5, 6, 7, 8, 0]

def children(state):
    z = state.index(0)
    r, c = divmod(z, 3)
    for rr, cc in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
        if 0 <= rr < 3 and 0 <= cc < 3:
            s = state[:]
            s[z], s[rr*3+cc] = s[rr*3+cc], 0
            yield s

def solve(first):
    frontier = deque([(first, 0)])
    explored = {tuple(first)}
    while frontier:
        state, depth = frontier.popleft()
        if state == GOAL:
            return depth
        for s in children(state):
            if s not in explored:
                explored.add(tuple(s))
                frontier.append((s, depth + 1))
    return -1

puzzle = []
for _ in range(3):
    puzzle += map(int, input().split())
print(solve(puzzle))
