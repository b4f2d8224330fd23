from collections import deque
g=["S.D.T",".####","..#K."]
q=deque([(0,0,False,0)]); seen={(0,0,False)}; best=-1
while q:
    r,c,key,d=q.popleft()
    if g[r][c]=='T': best=d; break
    for x,y in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
        if not(0<=x<3 and 0<=y<5) or g[x][y]=='#': continue
        if g[x][y]=='D' and not key: continue
        has=key or g[x][y]=='K'
        if (x,y,has) not in seen: seen.add((x,y,has)); q.append((x,y,has,d+1))
print(best)
