import fileinput
from collections import deque, namedtuple

P = namedtuple("P", "x y")
height = {}
for y, line in enumerate(fileinput.input()):
    for x, ch in enumerate(line.strip()):
        if ch == "S":
            S, ch = P(x, y), "a"
        elif ch == "E":
            E, ch = P(x, y), "f"
        height[P(x, y)] = ord(ch)

came_from = {S: None}
work = deque([S])
while work:
    here = work.popleft()
    if here == E:
        break
    for there in (P(here.x + 1, here.y), P(here.x - 1, here.y), P(here.x, here.y + 1), P(here.x, here.y - 1)):
        if there in height and there not in came_from and height[there] - height[here] <= 1:
            came_from[there] = here
            work.append(there)

n = 0
while came_from[E] is not None:
    E = came_from[E]
    n += 1
print(n)
