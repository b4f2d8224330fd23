import sys
import threading
from collections import deque


def run():
    n, m = map(int, sys.stdin.readline().split())
    campus = [list(sys.stdin.readline().strip()) for _ in range(n)]
    walk = deque((i, j) for i in range(n) for j in range(m) if campus[i][j] == 'I')
    was = set(walk)
    met = 0
    while walk:
        i, j = walk.popleft()
        if campus[i][j] == 'P':
            met += 1
        for p, q in ((i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)):
            if p < 0 or q < 0 or p >= n or q >= m:
                continue
            if campus[p][q] == 'X':
                break
            if (p, q) not in was:
                was.add((p, q))
                walk.append((p, q))
    print(met or 'TT')


t = threading.Thread(target=run)
t.start()
t.join()
