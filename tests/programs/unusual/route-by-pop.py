import sys
from collections import deque
input=sys.stdin.readline
n,m=map(int,input().split())
g=[[] for _ in range(n+1)]
for _ in range(m):
    u,v=map(int,input().split()); g[u].append(v); g[v].append(u)
par=[0]*(n+1); par[1]=-1
q=deque([1])
while q:
    u=q.pop()
    for v in g[u]:
        if not par[v]:
            par[v]=u
            q.append(v)
if not par[n]: print("IMPOSSIBLE")
else:
    p=[]; u=n
    while u!=-1: p.append(u); u=par[u]
    print(len(p)); print(*p[::-1])
