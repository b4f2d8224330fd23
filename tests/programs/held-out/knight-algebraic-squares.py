import sys
from collections import deque

JUMPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]

def hops(src, dst):
    known = {src: 0}
    line = deque([src])
    while line:
        sq = line.popleft()
        if sq == dst:
            return known[sq]
        for df, dr in JUMPS:
            f, r = ord(sq[0]) + df, int(sq[1]) + dr
            if ord('a') <= f <= ord('h') and 1 <= r <= 8:
                t = chr(f) + str(r)
                if t not in known:
                    known[t] = known[sq] + 1
                    line.append(t)

for text in sys.stdin:
    if text.strip():
        a, b = text.split()
        print("To get from %s to %s takes %d knight moves." % (a, b, hops(a, b)))
