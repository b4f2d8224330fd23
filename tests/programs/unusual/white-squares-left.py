from collections import deque
H,W=map(int,input().split())
g=[input() for _ in range(H)]
d={(0,0):0}; q=deque([(0,0)]); ans=None
while q:
    r,c=q.popleft()
    if (r,c)==(H-1,W-1):
        ans=d[r,c]; break
    for x,y in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
        if 0<=x<H and 0<=y<W and g[x][y]=='.' and (x,y) not in d:
            d[x,y]=d[r,c]+1; q.append((x,y))
white=sum(s.count('.') for s in g)
print(-1 if ans is None else white-ans-1)
