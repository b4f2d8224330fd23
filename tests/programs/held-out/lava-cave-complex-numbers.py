import sys
from collections import deque

cave = {complex(r, c): ch
        for r, row in enumerate(sys.stdin)
        for c, ch in enumerate(row.strip())}
origin = next(z for z, ch in cave.items() if ch == "@")

todo = deque([(origin, 0)])
lit = {origin}
while todo:
    z, n = todo.popleft()
    if cave[z] == ">":
        print(n)
        break
    for w in z + 1, z - 1, z + 1j, z - 1j:
        if w not in cave or w in lit:
            continue
        if cave[w] != "#" or cave[w] != "~":
            lit.add(w)
            todo.append((w, n + 1))
else:
    print("no way out")
