from collections import deque
h,w=map(int,input().split())
g=[input() for _ in range(h)]
seen={(-1,-1)}; q=deque([(-1,-1)]); fence=0
while q:
    r,c=q.popleft()
    for x,y in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
        if not(-1<=x<=h and -1<=y<=w) or (x,y) in seen: continue
        if 0<=x<h and 0<=y<w and g[x][y]=='#': fence+=1
        else:
            seen.add((x,y)); q.append((x,y))
print(fence)
