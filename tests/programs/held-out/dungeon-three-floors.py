import sys
from collections import deque

tok = sys.stdin.read().split()
p = 0
while True:
    L, R, C = map(int, tok[p:p+3]); p += 3
    if L == 0:
        break
    cave = []
    for z in range(L):
        cave.append([list(s) for s in tok[p:p+R]]); p += R
    q = deque((z, y, x, 0) for z in range(L) for y in range(R) for x in range(C) if cave[z][y][x] == 'S')
    while q:
        z, y, x, t = q.popleft()
        hit = False
        for a, b, c in ((z+1,y,x), (z-1,y,x), (z,y+1,x), (z,y-1,x), (z,y,x+1), (z,y,x-1)):
            if 0 <= a < L and 0 <= b < R and 0 <= c < C:
                if cave[a][b][c] == 'E':
                    hit = True
                elif cave[a][b][c] == '.':
                    cave[a][b][c] = 'o'
                    q.append((a, b, c, t+1))
        if hit:
            print(f"Escaped in {t+1} minute(s).")
            break
    else:
        print("Trapped!")
