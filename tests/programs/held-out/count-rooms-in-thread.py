import sys, threading
from collections import deque

def main():
    data = sys.stdin.read().split()
    n, m = int(data[0]), int(data[1])
    plan = data[2:]
    mark = bytearray(n * m)
    rooms = 0
    for s in range(n * m):
        if mark[s] or plan[s // m][s % m] == '#':
            continue
        rooms += 1
        mark[s] = 1
        dq = deque((s,))
        push, take = dq.append, dq.popleft
        while dq:
            r, c = divmod(take(), m)
            for a, b in ((r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)):
                if 0 <= a < n and 0 <= b < m and plan[a][b] == '.' and not mark[a * m + b]:
                    mark[a * m + b] = 1
                    push(a * m + b)
    sys.stdout.write(str(rooms) + "\n")

sys.setrecursionlimit(10 ** 6)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
