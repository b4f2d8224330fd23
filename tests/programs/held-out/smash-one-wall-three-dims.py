from sys import stdin
from collections import deque

N, M = map(int, stdin.readline().split())
arr = [list(map(int, stdin.readline().strip())) for _ in range(N)]
chk = [[[0, 0] for _ in range(M)] for _ in range(N)]

def go():
    dq = deque()
    dq.append((0, 0, 0))
    chk[0][0][0] = 1
    while dq:
        a, b, used = dq.popleft()
        if a == N - 1 and b == M - 1:
            return chk[a][b][used]
        for na, nb in ((a-1, b), (a+1, b), (a, b-1), (a, b+1)):
            if 0 <= na < N and 0 <= nb < M:
                if arr[na][nb] == 0 and chk[na][nb][used] == 0:
                    chk[na][nb][used] = chk[a][b][used] + 1
                    dq.append((na, nb, used))
                elif arr[na][nb] == 1 and used == 0 and chk[na][nb][1] == 0:
                    chk[na][nb][1] = chk[a][b][0] + 1
                    dq.append((na, nb, 1))
    return -1

print(go())
